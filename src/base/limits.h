// Every limit on input, so that time, memory and output stay in proportion. Input past one of them
// is refused. The sizes at which a page merely reads differently stand with the code that tells it.
#pragma once

// 2^53 - 1: exact in JSON and in a browser.
#define MAX_STONES 9007199254740991ULL

// A fuzzer would spend all its time in searches.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define MILLION 10000
#else
#define MILLION 1000000
#endif

enum {
  MAX_HEAPS = 1000,
  MAX_PLAYED_HEAPS = 30,
  MAX_DOCUMENT_POSITIONS = 10000,
  MAX_DOCUMENT_HEAPS = 50000,
  MAX_DOCUMENT_MIB = 400, // of memory, with its output
  MAX_TREE_POSITIONS = 10000,
  MAX_POINTS = 1000, // of one exercise

  // Games other than Nim.
  MAX_GAME_HEAPS = 30,
  MAX_GAME_HEAP = 10000,     // unless a finite set of takes has a proved period
  MAX_PERIOD_SEARCH = 40000, // of such a set
  MAX_GAME_MOVES = 500,      // of a game that is played out
  MAX_TAKES = 1000,
  MAX_OCTAL_DIGITS = 10,
  MAX_GRAPH_NODES = 10000,
  MAX_GRAPH_MOVES = 2 * MILLION,
  MAX_SEARCH_NODES = MILLION,      // that one command may look at, where no theorem serves
  MAX_SEARCH_MOVES = 15 * MILLION, // of one board or heap; working out a rule counts too
  MAX_WHOLE_MOVES = 2 * MILLION,   // in misère play, where a sum is searched as a whole
  MAX_STATE_MOVES = MILLION / 2,   // from one position
  MAX_COINS_IN_ROW = 60,           // of Mock Turtles, Ruler and a user's rule
  MAX_RULE_BYTES = 3000,           // with its title and its text
  MAX_RULE_DEPTH = 40,
  MAX_RULE_NUMBERS = 6,
  MAX_RULE_LETTERS = 4,       // other than those, in one move
  MAX_PARTS = MAX_GAME_HEAPS, // that a move leaves
  MAX_TURNINGS = 5000,        // ways to turn one head, by a user's rule
  MAX_COIN_SIDE = 12,         // of a product of coin games
  MAX_BOARD_NUMBERS = MAX_COIN_SIDE * (MAX_COIN_SIDE + 1), // of any board that is searched
  MAX_EDGES = 60,                                          // of a picture in Hackenbush
  MAX_JOINTS = 4000,                                       // that the pictures of one command name
  MAX_FACTORS = 6,                                         // of a nim product
  MAX_FACTOR_BITS = 32,
  MAX_LAW_POSITIONS = MILLION / 4, // on which a claim about every position is checked
  MAX_VERTICES = 100,
  MAX_TABLE_SIDE = 100, // of the values of a game with two numbers

  MAX_FILE_MIB = 16,
  MAX_SAVED_JSON_MIB = 1024,
  MAX_UNPACKED_MIB = 64, // of each part of a workbook
  MAX_NESTING = 100,
  MAX_MACROS = 1000,          // in a lesson
  MAX_DEFINITIONS = 200,      // of games, there
  MAX_EXPANDED_BYTES = 20000, // that macros add to a formula
  MAX_BOX_POINTS = 1000,      // of a box
  MAX_TEX_SECONDS = 10,       // of CPU time in a run of pdflatex; a long document gets more
  MAX_TEX_MESSAGES_MIB = 64,
  MAX_EMBEDDED_MIB = 96,      // of the pictures in one HTML page, each time that it shows them
  MAX_LESSON_PIECES = 600000, // lines that are not empty, signs of markup and cells together
  MAX_LESSON_CELLS = 400000,  // of its tables together
  MAX_YAML_VALUES = 20000,    // of a front matter
  MAX_JSON_VALUES = 1000000,
  MAX_TABLE_CELLS = 1000000,
  MAX_TABLE_ROWS = MAX_DOCUMENT_POSITIONS + 100, // with room for titles and headers
  MAX_TABLE_COLUMNS = 2 * MAX_HEAPS,             // a longer row is refused for its heaps

  // Past these nothing is refused, but the reader stops looking.
  MAX_FORMULA_BYTES = 4000, // keeps a page of stray dollars from taking quadratic time
  MAX_TITLE_BYTES = 500,    // above a list of positions
  MAX_ROWS_ABOVE_HEADER = 20,
  MAX_PHRASE_DEPTH = 3, // of phrases within a sentence of the wording
  MAX_STYLE_DEPTH = 4,
  MAX_ERRORS_IN_LIST = 20,
  MAX_MESSAGES = 1000,
};
