import { refereeMessages } from '../../brick-ball/engine/messages.js';
import { fa as gameInPersian } from '../../brick-ball/translations/fa.js';
import type { Wording } from '../wording.js';

const en = {
  ...refereeMessages,
  title: 'Ball and brick',
  'check-movement': 'Movement',
  'check-quick': 'Quick brick',
  'check-tough': 'Tough brick',
  'check-magic': 'Magic brick',
  'check-magnet': 'Magnet',
  'check-fast': 'Fast brick',
  'check-slow': 'Slow brick',
  'check-score': 'Score',
  'check-finished': 'Ends after the last round',
  'check-blocked': 'Ends when blocked',
  'check-chances': 'Equal chances',
  'needs-movement': 'a whole round',
  'needs-quick': 'a round with a hit on a quick brick',
  'needs-tough': 'a round in which a tough brick breaks',
  'needs-magic': 'a round with a hit on a magic brick',
  'needs-magnet': 'a round with a hit on a magnet',
  'needs-fast': 'a round with a hit on a fast brick',
  'needs-slow': 'a round in which a fast ball hits a slow brick',
  'needs-score': 'a round that scores',
  'needs-finished': 'the end of its last round',
  'needs-blocked': 'a brick forming in cell 1',
  'needs-chances': 'enough bricks changing their kind',
  'not-seen': 'No game showed {needs}.',
  'not-seen-before-fault': 'No game showed {needs} before a fault.',
  'no-game': 'Skipped, since no game started.',
  game: 'Length {length}, {rounds} {rounds:round|rounds}.',
  'wrong-length':
    'The program printed a row of {cells} cells. The cannon’s cell and the last both count.',
  'printed-no-line': 'The program printed no line of a game.',
  'printed-first': 'The program printed “{line}”.',
  'printed-past-end': 'After “{previous}” the game is over, but the program went on.',
  'printed-other': 'After “{previous}” came “{line}”, where a line like “{due}” was due.',
  'printed-no-more': 'After “{previous}” came nothing, where a line like “{due}” was due.',
  'final-score-missing': 'The final score, {score}, was not printed after the last move.',
  'final-score-wrong': 'The final score is {score}, but after the last move came “{text}”.',
  'never-hits': 'None of {count} tough bricks took {roll} hits.',
  'never-holds': 'None of {count} magnets held the ball for {roll} moves.',
  'uneven-kind':
    'A brick became {kind} {times} times in {tries}, where equal chances give about {fair}.',
  'uneven-staying':
    'A brick kept its kind {times} times in {tries}, where equal chances give about {fair}.',
  'uneven-matching':
    "A brick took its neighbour's kind {times} times in {tries}, where equal chances give about {fair}.",
  quick: 'quick',
  tough: 'tough',
  magic: 'magic',
  magnet: 'magnet',
  fast: 'fast',
  slow: 'slow',
};

const fa: typeof en = {
  ...gameInPersian,
  title: 'توپ و آجر',
  'check-movement': 'حرکت توپ',
  'check-quick': 'آجر زودسوز',
  'check-tough': 'آجر دیرسوز',
  'check-magic': 'آجر جادویی',
  'check-magnet': 'آهنربا',
  'check-fast': 'آجر شتاب‌دهنده',
  'check-slow': 'آجر کندکننده',
  'check-score': 'امتیاز',
  'check-finished': 'پایان پس از دور آخر',
  'check-blocked': 'پایان با بسته شدن راه',
  'check-chances': 'احتمال برابر',
  'needs-movement': 'یک دور کامل',
  'needs-quick': 'دوری با برخورد به آجر زودسوز',
  'needs-tough': 'دوری با سوختن آجر دیرسوز',
  'needs-magic': 'دوری با برخورد به آجر جادویی',
  'needs-magnet': 'دوری با برخورد به آهنربا',
  'needs-fast': 'دوری با برخورد به آجر شتاب‌دهنده',
  'needs-slow': 'دوری با برخورد توپ تند به آجر کندکننده',
  'needs-score': 'دوری که امتیاز داشته باشد',
  'needs-finished': 'پایان دور آخر',
  'needs-blocked': 'ساخته شدن آجر در خانهٔ ۱',
  'needs-chances': 'شمار کافی از تغییر نوع آجرها',
  'not-seen': 'در هیچ بازی‌ای دیده نشد: {needs}.',
  'not-seen-before-fault': 'در هیچ بازی‌ای پیش از نخستین خطا دیده نشد: {needs}.',
  'no-game': 'سنجیده نشد، چون هیچ بازی‌ای آغاز نشد.',
  game: 'طول {length}، {rounds} دور.',
  'wrong-length':
    'برنامه ردیفی با {cells} خانه چاپ کرد. خانهٔ توپخانه و خانهٔ آخر هر دو شمرده می‌شوند.',
  'printed-no-line': 'برنامه هیچ خطی از بازی را چاپ نکرد.',
  'printed-first': 'برنامه «{line}» را چاپ کرد.',
  'printed-past-end': 'پس از «{previous}» بازی تمام است، ولی برنامه ادامه داد.',
  'printed-other': 'پس از «{previous}» باید خطی مانند «{due}» می‌آمد، ولی «{line}» آمد.',
  'printed-no-more': 'پس از «{previous}» باید خطی مانند «{due}» می‌آمد، ولی چیزی نیامد.',
  'final-score-missing': 'امتیاز نهایی، یعنی {score}، پس از آخرین حرکت چاپ نشد.',
  'final-score-wrong': 'امتیاز نهایی {score} است، ولی پس از آخرین حرکت «{text}» آمد.',
  'never-hits': 'هیچ‌یک از {count} آجر دیرسوز با {roll} ضربه نسوخت.',
  'never-holds': 'هیچ‌یک از {count} آهنربا توپ را {roll} حرکت نگه نداشت.',
  'uneven-kind':
    'آجر {times} بار از {tries} بار {kind} شد؛ با احتمال برابر حدود {fair} بار می‌شود.',
  'uneven-staying':
    'آجر {times} بار از {tries} بار نوع خود را نگه داشت؛ با احتمال برابر حدود {fair} بار می‌شود.',
  'uneven-matching':
    'آجر {times} بار از {tries} بار هم‌نوع همسایه‌اش شد؛ با احتمال برابر حدود {fair} بار می‌شود.',
};

export const texts = { en, fa };

export type Sentence = Wording<keyof typeof en>;
