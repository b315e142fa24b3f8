// The keys of sentences that nothing says any more. Users' files may still have them.
#pragma once

#include <stdbool.h>

bool is_retired(const char *key);
