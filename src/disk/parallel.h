// Work that is shared among the processors.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// For `count` jobs, if a thread is worth starting for `least_share` of them.
size_t threads_for(size_t count, size_t least_share);
// Begins the jobs in their order, and no further one after one has returned false. Returns when all
// that have begun are done. The caller's own thread is one of the `threads`.
void in_parallel(size_t count, size_t threads, bool (*job)(void *context, size_t index),
                 void *context);
