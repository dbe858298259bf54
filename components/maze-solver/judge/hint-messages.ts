export const hintMessages = {
  'hint-revisits':
    'It asked about ({x}, {y}) {count} times, so it keeps coming back. Remember the cells that you have reached.',
  'hint-point-keys':
    "It asked about ({x}, {y}) {count} times. Set, Map and includes compare points as objects, and each neighbour is a new one. Use a key such as p.x + ',' + p.y.",
  'hint-slow':
    'It was still searching, so it is only slow. Do not scan an array or copy the route at every step.',
  'hint-unsettled': 'Its promise never settles. Check that resolve is called.',
  'hint-stuck-before':
    'It never called isBlocked, so a loop before the search is endless or very slow.',
  'hint-stuck-after':
    'It stopped calling isBlocked, so a loop after the search is endless or very slow. Check the one that walks back from the end.',
  'hint-overflow': 'A function calls itself without end, or too deep. Check its stopping case.',
  'hint-no-page':
    'There is no {name} here, since a solution has no page. To see a value, use console.log.',
  'hint-strict':
    'With import or export the code is strict, so {name} must be declared with let or const.',
  'hint-curly-quotes': 'Line {line} has a curly quote. Use straight ones: \' or ".',
  'hint-no-point':
    'Give isBlocked one point. If it got undefined, check the neighbour’s name, and for an empty queue.',
  'hint-no-object':
    'A value on that line is missing. Check for an empty queue, or a cell with no parent.',
  'hint-answer-missing':
    'It returned nothing. Return the array from solveMaze itself, not from an inner function.',
  'hint-answer-string': 'Return the array of directions itself, and do not join it.',
  'hint-answer-collection': 'Keep the route in an array. A Set holds each direction only once.',
  'hint-answer-wrapped': 'Return the array of directions itself, with nothing around it.',
  'hint-answer-points':
    'These are points. Return the move from each to the next: Direction.UP, Direction.DOWN, Direction.LEFT or Direction.RIGHT.',
  'hint-answer-words':
    'In place of names or letters, use Direction.UP, Direction.DOWN, Direction.LEFT or Direction.RIGHT, with no quotes.',
  'hint-answer-gap': 'The start has no move into it, and Direction.UP is all capitals.',
  'hint-reversed': 'These are the right moves, last first. Reverse the array.',
  'hint-from-end': 'Each move points from the end toward the start. Turn them round.',
  'hint-upside-down': 'It would be right with UP and DOWN swapped. Check which way y grows.',
  'hint-last-move': 'Only the last move, onto the end, is missing.',
  'hint-gave-up':
    'It found no route, but there is one. Compare points with equals, and try all four neighbours.',
  'hint-dead-end': 'At a dead end, go back and try another turn.',
  'hint-loop': 'The route keeps a detour. Take the moves of a dead end off the route.',
  'hint-blocked':
    'Pair each neighbour with its own direction. Take the moves of a dead end off the route.',
  'hint-not-shortest': 'Search breadth-first: take cells from the front of a queue.',
};

export const noteMessages = {
  'note-async': 'The original exercise’s page would not run it: solveMaze must not be async.',
  'note-unexported':
    'The original exercise’s page would not run it: write export function solveMaze.',
  'note-unimported': 'The original exercise’s page would not run it: import Direction and Point.',
};
