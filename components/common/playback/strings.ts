export const playbackStrings = {
  timeline: 'Timeline',
  play: 'Play',
  pause: 'Pause',
  rewind: 'Back to the start',
  'step-back': 'Step back',
  'step-forward': 'Step forward',
  pace: 'Playback speed',
  fraction: '{part} / {whole}',
  position: 'Step {position} of {duration}',
};

export const persianPlaybackStrings: typeof playbackStrings = {
  timeline: 'خط زمان',
  play: 'پخش',
  pause: 'مکث',
  rewind: 'بازگشت به آغاز',
  'step-back': 'گام قبل',
  'step-forward': 'گام بعد',
  pace: 'سرعت پخش',
  fraction: '{part} از {whole}',
  position: 'گام {position} از {duration}',
};
