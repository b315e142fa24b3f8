// Every limit on input, so that time, memory and output stay in proportion.
#pragma once

// 2^53 - 1: exact in JSON and in a browser.
#define MAX_STONES 9007199254740991ULL

enum {
  MAX_HEAPS = 1000,
  MAX_PLAYED_HEAPS = 30,
  MAX_DOCUMENT_POSITIONS = 10000,
  MAX_DOCUMENT_HEAPS = 50000,
  MAX_TREE_POSITIONS = 10000,
  MAX_NESTING = 100,
  MAX_FILE_MIB = 16,
  MAX_SAVED_JSON_MIB = 1024,
};
