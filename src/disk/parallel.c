#include "disk/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MOST_THREADS = 8 };

typedef struct {
  size_t count;
  bool (*job)(void *context, size_t index);
  void *context;
  atomic_size_t next;
} Queue;

size_t threads_for(size_t count, size_t least_share) {
  size_t threads = 1;
  while (threads < MOST_THREADS && count / (threads + 1) >= least_share &&
         (long)threads < sysconf(_SC_NPROCESSORS_ONLN))
    threads++;
  return threads;
}

static void *work_off(void *argument) {
  Queue *queue = argument;
  for (size_t index; (index = queue->next++) < queue->count;)
    if (!queue->job(queue->context, index))
      queue->next = queue->count;
  return NULL;
}

void in_parallel(size_t count, size_t threads, bool (*job)(void *context, size_t index),
                 void *context) {
  Queue queue = {count, job, context};
  pthread_t helpers[MOST_THREADS - 1];
  size_t started = 0;
  while (started + 1 < threads && started + 1 < MOST_THREADS &&
         pthread_create(&helpers[started], NULL, work_off, &queue) == 0)
    started++;
  work_off(&queue);
  while (started)
    pthread_join(helpers[--started], NULL);
}
