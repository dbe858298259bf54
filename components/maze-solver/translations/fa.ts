import {
  persianDownloadMessages,
  persianPlaybackSettingWords,
  persianPlaybackStrings,
  persianSettingMessages,
  persianTextMessages,
} from '../../common/translations/fa.js';
import type { MazeStrings } from './en.js';

export const fa: MazeStrings = {
  ...persianDownloadMessages,
  ...persianSettingMessages,
  ...persianTextMessages,
  ...persianPlaybackStrings,
  ...persianPlaybackSettingWords,
  'setting-cols': 'تعداد ستون‌ها',
  'setting-rows': 'تعداد ردیف‌ها',
  'setting-generator': 'روش ساختن',
  'setting-braid': 'سهم حلقه‌ها',
  'setting-start': 'آغاز',
  'setting-end': 'پایان',
  'setting-algorithm': 'الگوریتم',
  'setting-mode': 'حالت',
  'setting-dialect': 'گویش',
  'setting-time-limit': 'مهلت',
  'setting-look': 'نما',
  'setting-overlay': 'لایه‌ها',
  'setting-at': 'گام',
  'setting-follow': 'پیشرو',
  'setting-fog': 'مه',
  'no-maze-found': 'هزارتویی در فایل پیدا نشد.',
  'maze-too-large':
    'هزارتو نباید بیش از {limit}×{limit} خانه داشته باشد، و تصویر نباید بیش از همین تعداد پیکسل.',
  'size-mismatch': 'اندازهٔ هزارتو با آنچه در خط {line} آمده ({size}) یکی نیست.',
  'unknown-symbol':
    'نماد «{symbol}» در خط {line}، ستون {column} ناشناخته است. نمادهای فایل این‌ها هستند: {symbols}. آن‌هایی را که دیوارند با wall مشخص کنید.',
  'unknown-json-cell':
    'نماد «{symbol}» در ردیف {row}، ستون {column} ناشناخته است. نمادهای فایل این‌ها هستند: {symbols}. آن‌هایی را که دیوارند با wall مشخص کنید.',
  'broken-thin-wall': 'الگوی دیوارها در خط {line}، ستون {column} به هم خورده است.',
  'unclear-line': 'معلوم نیست خط {line} ردیفی از هزارتو است یا نه. آن را حذف یا کامل کنید.',
  'unclear-spaces':
    'معلوم نیست فاصله‌های خط {line} خانهٔ باز هستند یا جداکننده. خانه‌های باز را با نقطه بنویسید.',
  'unclear-ends':
    'شروع و پایان معلوم نیست (نشانهٔ شروع: {starts}، نشانهٔ پایان: {ends}، دهانه: {openings}، نمادها: {symbols}). یک S و یک E بگذارید یا start و end را مشخص کنید؛ برای تصویر همراه با cell-size="auto".',
  'zero-is-wall':
    'به نظر می‌رسد دیوارهای این هزارتو با 0 نوشته شده‌اند. اگر چنین است wall="0" بگذارید، وگرنه wall="1".',
  'bad-list':
    'این فهرست در خط {line}، ستون {column} ردیف‌های سادهٔ خانه‌ها نیست. اگر برنامه‌ای هزارتو را می‌سازد، آن را چاپ کنید و خروجی را باز کنید.',
  'unread-format': 'قالب {format} پشتیبانی نمی‌شود.',
  workbook:
    'این فایل صفحه‌گسترده است. برگهٔ آن را با قالب CSV ذخیره کنید، یا خانه‌هایش را کپی کنید و اینجا بچسبانید.',
  'wall-table':
    'در این جدول دیوارها (1، 2، 4 و 8 برای شمال، شرق، جنوب و غرب)، اتاق ردیف {row}، ستون {column} جا افتاده است یا با همسایه‌هایش نمی‌خواند.',
  'box-drawing':
    'نویسه‌های رسم کادر (خط {line}، ستون {column}) با خانه‌های دیگر آمیخته‌اند. نمادهای فایل این‌ها هستند: {symbols}. آن‌هایی را که دیوارند با wall مشخص کنید.',
  'picture-not-text': 'این فایل تصویر است، نه متن. آن را در maze-solver باز کنید.',
  'bad-picture': 'تصویر خراب است و خوانده نمی‌شود.',
  'bad-svg':
    'این SVG کشیده نمی‌شود. یا خراب است، یا Content-Security-Policy صفحه img-src blob: را ندارد.',
  'no-grid':
    'هزارتویی در تصویر پیدا نشد. تصویر باید شبکه‌ای صاف با خانه‌های مربعی داشته باشد؛ پس هزارتوهای گرد و عکس‌های کج خوانده نمی‌شوند. اگر چنین شبکه‌ای دارد، آن را به اندازهٔ هزارتو ببُرید یا cell-size را مشخص کنید.',
  'canvas-scrambled':
    'این مرورگر برای جلوگیری از ردگیری، تصویرهایی را که صفحه می‌خواند به هم می‌ریزد. دسترسی به داده‌های canvas را برای این سایت مجاز کنید، یا هزارتو را به شکل متن باز کنید.',
  'cell-count': 'هزارتوی {width}×{height} به {expected} خانه نیاز دارد، نه {count}.',
  'not-a-point': '{name} باید دو عدد صحیح به شکل «x,y» باشد، نه «{value}».',
  'point-outside': '{name} در ({x}، {y}) بیرون از هزارتوی {width}×{height} است.',
  'point-on-wall': '{name} در ({x}، {y}) روی دیوار است.',
  'not-a-maze': 'هزارتو باید متن یا Maze باشد، نه «{value}».',
  'sandbox-unavailable':
    'راه‌حل‌ها اینجا اجرا نمی‌شوند. Content-Security-Policy صفحه باید {directives} را مجاز بداند و Trusted Types نخواهد.',
  'feature-unavailable': 'بخشی از این عنصر ({feature}) بارگیری نشد: {reason}',
  'valid-shortest': 'با {moves} حرکت به پایان رسید؛ کوتاه‌تر از این ممکن نیست.',
  valid: 'با {moves} حرکت به پایان رسید؛ کوتاه‌ترین مسیر {shortest} حرکت است.',
  'no-route': 'این هزارتو مسیری از آغاز به پایان ندارد.',
  'not-a-route': 'پاسخ {value} است، نه آرایه‌ای از جهت‌ها.',
  'route-denied': 'پاسخ می‌گوید مسیری نیست، ولی مسیری هست.',
  'not-a-direction': 'حرکت {move} برابر {value} است که جهت نیست.',
  blocked: 'حرکت {move} ({value}) در ({x}، {y}) به دیوار می‌خورد.',
  'left-maze': 'حرکت {move} ({value}) در ({x}، {y}) از هزارتو بیرون می‌رود.',
  loop: 'حرکت {move} ({value}) به ({x}، {y}) برمی‌گردد که مسیر از آن گذشته است.',
  'end-passed': 'مسیر از پایان می‌گذرد و در ({x}، {y}) می‌ایستد.',
  'end-missed': 'مسیر بی‌آنکه به پایان برسد در ({x}، {y}) می‌ایستد.',
  threw: 'راه‌حل خطا داد: {error}',
  'threw-at': 'راه‌حل در خط {line} خطا داد: {error}',
  'no-function': 'راه‌حل تابعی به نام solveMaze ندارد.',
  'bad-import':
    'خط {line} «{name}» را وارد می‌کند. راه‌حل یک فایل است و فقط direction.js و point.js و maze.js و utility.js را می‌تواند وارد کند.',
  timeout: 'در {limit} میلی‌ثانیه پاسخی نیامد.',
  'timeout-again':
    'در {limit} میلی‌ثانیه پاسخی نیامد؛ پس از نخستین پایان مهلت، زمان هر اجرا همین است.',
  'not-shortest':
    'با {moves} حرکت به پایان رسید، ولی فقط کوتاه‌ترین مسیر ({shortest} حرکت) پذیرفته است.',
  'hint-revisits':
    'خانهٔ ({x}، {y}) را {count} بار وارسی کرد، پس مدام به آن برمی‌گردد. خانه‌های دیده‌شده را به خاطر بسپارید و از آن‌ها بگذرید.',
  'hint-point-keys':
    'خانهٔ ({x}، {y}) را {count} بار وارسی کرد. Set و Map و includes نقطه‌ها را به‌عنوان شیء مقایسه می‌کنند و هر همسایه شیئی تازه است. کلیدی متنی از x و y بسازید.',
  'hint-slow':
    'هنوز در جست‌وجو بود و دور خود نمی‌چرخید، پس فقط کند است. علت معمول، پیمایش آرایه یا کپی مسیر در هر گام است؛ Set و نگه‌داشتن والد هر خانه را امتحان کنید.',
  'hint-unsettled':
    'Promiseای برگرداند که هرگز به نتیجه نمی‌رسد. ببینید resolve در همهٔ حالت‌ها صدا زده می‌شود یا نه.',
  'hint-stuck-before':
    'هرگز isBlocked را صدا نزد، پس حلقه‌ای پیش از جست‌وجو بی‌پایان یا بسیار کند است. ببینید شرط آن می‌تواند عوض شود یا نه.',
  'hint-stuck-after':
    'خیلی زود از صدا زدن isBlocked دست کشید، پس حلقه‌ای پس از آن بی‌پایان یا بسیار کند است. حلقه‌ای را که از پایان به عقب برمی‌گردد بررسی کنید.',
  'hint-overflow':
    'تابعی بی‌پایان یا بیش از حد خودش را صدا می‌زند. شرط توقف را بررسی کنید یا پشته را خودتان در آرایه نگه دارید.',
  'hint-no-page':
    'اینجا {name} وجود ندارد، چون راه‌حل جدا از صفحه اجرا می‌شود. آن را بردارید و برای دیدن مقدارها از console.log استفاده کنید.',
  'hint-strict':
    'با import یا export کد در حالت strict است، پس {name} باید با let یا const تعریف شود.',
  'hint-unknown-name':
    'املای {name} را بررسی کنید و ببینید در جایی که به کار رفته تعریف شده است یا نه.',
  'hint-curly-quotes':
    'در خط {line} گیومهٔ خمیده هست، از آن‌ها که واژه‌پردازها می‌نویسند. از گیومهٔ صاف استفاده کنید.',
  'hint-no-point':
    'به isBlocked یک نقطه بدهید، مانند new Point(x, y). اگر undefined گرفته است، نام همسایه و خالی نبودن صف را بررسی کنید.',
  'hint-no-object':
    'مقداری در آن خط undefined یا null است. علت معمول، صف خالی یا خانهٔ بدون والد است.',
  'hint-neighbour-unused':
    'خط {line} همسایه‌ای را می‌گیرد ولی آن را نگه نمی‌دارد. خود نقطه جابه‌جا نمی‌شود، پس نتیجه را در متغیری بگذارید.',
  'hint-no-function': 'با export function solveMaze(maze) آغاز کنید. بزرگی و کوچکی حروف مهم است.',
  'hint-answer-missing':
    'چیزی برنگرداند. آرایه را از خود solveMaze برگردانید، نه فقط از تابع درونی یا forEach.',
  'hint-answer-string': 'آرایه‌ای از Directionها برگردانید و آن را به رشته تبدیل نکنید.',
  'hint-answer-collection': 'مسیر را در آرایه نگه دارید. Set هر جهت را فقط یک بار نگه می‌دارد.',
  'hint-answer-wrapped': 'خودِ آرایهٔ Directionها را برگردانید.',
  'hint-answer-points':
    'این‌ها نقطه‌اند. حرکت از هر نقطه به بعدی را برگردانید: Direction.UP یا Direction.DOWN یا Direction.LEFT یا Direction.RIGHT.',
  'hint-answer-words':
    'به جای نام یا حرف، Direction.UP و Direction.DOWN و Direction.LEFT و Direction.RIGHT را بدون گیومه به کار ببرید.',
  'hint-answer-gap':
    'هیچ حرکتی به خانهٔ آغاز نمی‌رسد، پس آن را در مسیر نگذارید. نام‌هایی مانند Direction.UP هم تماماً با حروف بزرگ‌اند.',
  'hint-answer-nested': 'آرایه‌ای درون مسیر مانده است. آن را با عملگر spread باز کنید.',
  'hint-reversed': 'حرکت‌ها درست‌اند ولی از آخر به اول. پیش از برگرداندن، آرایه را وارونه کنید.',
  'hint-from-end': 'هر حرکت از پایان به سوی آغاز است. حرکت از والدِ هر خانه به خود آن را ثبت کنید.',
  'hint-upside-down': 'اگر جای UP و DOWN عوض شود درست است. ببینید y به کدام سو زیاد می‌شود.',
  'hint-last-move': 'فقط حرکت آخر، به خانهٔ پایان، کم است.',
  'hint-first-move': 'فقط حرکت اول، از خانهٔ آغاز، کم است.',
  'hint-gave-up':
    'مسیری نیافت، ولی مسیری هست. نقطه‌ها را با equals مقایسه کنید و ببینید هر چهار همسایه امتحان می‌شوند یا نه.',
  'hint-dead-end': 'در میانهٔ راه می‌ایستد. در بن‌بست برگردید و راه دیگری را امتحان کنید.',
  'hint-loop':
    'بیراهه‌ای در مسیر مانده است. وقتی از بن‌بست برمی‌گردید، حرکت‌های آن را از مسیر بردارید.',
  'hint-blocked':
    'ببینید هر همسایه با جهت خودش جفت شده و حرکت‌های بن‌بست از مسیر برداشته شده است یا نه.',
  'hint-end-passed': 'همین که به پایان رسیدید بایستید.',
  'hint-not-shortest':
    'سطح‌اول جست‌وجو کنید: خانه‌ها را از سر صف بردارید تا نزدیک‌ترها زودتر بیایند.',
  'note-async': 'صفحهٔ تمرین اصلی منتظر Promise نمی‌ماند، پس آنجا solveMaze نباید async باشد.',
  'note-unexported': 'صفحهٔ تمرین اصلی آن را پیدا نمی‌کند: بنویسید export function solveMaze.',
  'note-unimported':
    'صفحهٔ تمرین اصلی آن را اجرا نمی‌کند: Direction و Point را هر جا به کار می‌برید import کنید.',
  'not-an-assignment': 'تکلیف باید شیء JSON با کلید exercise باشد: maze یا treasure یا brick.',
  'assignment-key': 'تکلیف کلید «{key}» ندارد. کلیدهای مجاز: {keys}.',
  'assignment-mazes': 'کلید mazes در تکلیف باید فهرست باشد.',
  'assignment-maze': 'هزارتوی {number} تکلیف: {reason}',
  'case-small': 'هزارتوی کوچک',
  'case-plain': 'هزارتوی ساده',
  'case-backward': 'وارونه',
  'case-loops': 'حلقه‌دار',
  'case-room': 'اتاق باز',
  'case-pillars': 'ستون‌ها',
  'case-oblong': 'کشیده',
  'case-borderless': 'بدون حاشیه',
  'case-rings': 'تودرتو',
  'case-same': 'آغاز همان پایان',
  'case-step': 'یک گام',
  'case-sealed': 'بدون مسیر',
  'case-corridor': 'راهرو',
  'case-large': 'هزارتوی بزرگ',
  'case-own': 'هزارتوی {number}',
  board: 'هزارتوی {width} در {height}',
  working: 'در حال کار…',
  retry: 'تلاش دوباره',
  generate: 'ساختن',
  solve: 'حل',
  algorithm: 'الگوریتم',
  bfs: 'سطح‌اول',
  dfs: 'عمق‌اول',
  astar: 'آ-ستاره',
  greedy: 'حریصانه',
  bidirectional: 'دوسویه',
  'wall-follower': 'دیوارگرد',
  mode: 'حالت',
  'mode-view': 'تماشا',
  'mode-edit': 'ویرایش',
  'mode-play': 'پیمایش',
  'help-view':
    'بزرگ‌نمایی با + و −، Ctrl و چرخ ماوس یا دو انگشت. جابه‌جایی با ماوس، دو انگشت یا کلیدهای جهت.',
  'help-edit':
    'با کشیدن، دیوار بسازید یا پاک کنید و آغاز و پایان را جابه‌جا کنید. کلیدها: جهت‌ها، فاصله، S و E.',
  'help-play': 'با کلیدهای جهت، کشیدن انگشت یا کشیدن مهره به پرچم برسید.',
  'zoom-in': 'بزرگ‌نمایی',
  'zoom-out': 'کوچک‌نمایی',
  'zoom-fit': 'نمایش همهٔ هزارتو',
  undo: 'واگرد',
  redo: 'ازنو',
  open: 'باز کردن فایل',
  carve: 'کندن',
  time: 'زمان',
  rating: '{stars} ستاره از ۳',
  'next-maze': 'هزارتوی بعدی',
  lost: 'در ({x}، {y}) گم شد: دیوارش را یک دور کامل پیمود و آن دیوار به پایان نمی‌رسد.',
  'no-leader': '{name} باید id هزارتوی دیگری باشد که پیرو این یکی نیست، نه «{id}».',
  'not-generated': 'فقط ساخته شدن هزارتویی را می‌توان بازپخش کرد که خودکار ساخته شده باشد.',
  restart: 'آغاز دوباره',
  'save-text': 'ذخیرهٔ متن',
  'save-svg': 'ذخیرهٔ SVG',
  start: 'آغاز',
  end: 'پایان',
  wall: 'دیوار',
  floor: 'باز',
  visited: 'دیده‌شده',
  frontier: 'مرز',
  probes: 'وارسی‌ها',
  route: 'مسیر',
  moves: 'حرکت‌ها',
  shortest: 'کوتاه‌ترین',
  dialect: 'گویش',
  cell: '({x}، {y}): {content}',
  ways: 'در ({x}، {y}). باز: {ways}.',
  '←': 'چپ',
  '↑': 'بالا',
  '→': 'راست',
  '↓': 'پایین',
  key: 'جهت‌ها',
  copy: 'کپی',
  unlisted: 'عضوهایی که صورت سؤال مجاز نمی‌داند: {members}',
  console: 'کنسول',
  run: 'اجرا',
  grade: 'داوری',
  mark: '{passed} آزمون از {total} آزمون اصلی پذیرفته شد.',
  stop: 'توقف',
  score: 'نمره: {score} از {max}.',
  'graded-code': 'کدی که داوری شد',
  'mark-outdated': 'این نمره برای کد پیشین است. دوباره داوری کنید.',
  'run-outdated': 'کد پس از این اجرا عوض شده است.',
  'find-small': 'یافتن هزارتوی کوچکی که در آن رد می‌شود',
  'no-small-failure':
    'هزارتوی کوچکی این ایراد را نشان نمی‌دهد. یکی از آزمون‌های ردشده را برای بازپخش انتخاب کنید.',
  'assignment-from-file':
    'صفحهٔ بازشده از file:// نمی‌تواند {url} را بخواند. صفحه را از سرور باز کنید یا JSON را در خود assignment بگذارید.',
  core: 'آزمون‌های اصلی',
  extra: 'آزمون‌های اضافه، بدون نمره',
  'case-name': '{name} {width}×{height}',
  result: 'نتیجه',
  passed: 'پذیرفته',
  failed: 'رد',
  'own-maze': 'بازگشت به هزارتوی صفحه',
};
