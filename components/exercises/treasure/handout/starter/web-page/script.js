const square = document.getElementById('square');
const level = document.getElementById('level');

// Fetch levels.json and show the level. Then listen to
// the mouse on the square, and set its background colour.
