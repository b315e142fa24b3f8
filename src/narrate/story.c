#include "narrate/story.h"

void tell_story(Narrator *n, const Story *story) {
  EACH (step, n->trace->steps)
    if (story->of[step->kind] && (step == n->trace->steps.items || step[-1].kind != step->kind))
      story->of[step->kind](n, step);
}
