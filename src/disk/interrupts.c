#include "disk/interrupts.h"

#include "base/arena.h"

#include <errno.h>
#include <pthread.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static bool is_heeded(int signal) {
  struct sigaction action;
  return sigaction(signal, NULL, &action) == 0 && action.sa_handler != SIG_IGN;
}

sigset_t hold_interrupts(void) {
  sigset_t held, former;
  sigemptyset(&held);
  for (size_t i = 0; i < COUNT_OF(interrupts); i++)
    if (is_heeded(interrupts[i]))
      sigaddset(&held, interrupts[i]);
  pthread_sigmask(SIG_BLOCK, &held, &former);
  return former;
}

bool is_interrupted(void) {
  sigset_t pending;
  sigpending(&pending);
  for (size_t i = 0; i < COUNT_OF(interrupts); i++)
    if (sigismember(&pending, interrupts[i]) && is_heeded(interrupts[i])) {
      errno = EINTR;
      return true;
    }
  return false;
}
