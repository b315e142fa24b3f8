#include "lesson/markdown/conditions.h"

#include "base/letters.h"
#include "lesson/markdown/mask.h"

#include <string.h>

// A mistyped one too, or the box would vanish from every format.
static bool is_condition(const char *key) {
  return starts_with(key, "when") || starts_with(key, "unless") || strstr(key, "format") ||
         strstr(key, "profile");
}

static bool holds(Builder *builder, const Attribute *condition, Span place) {
  const char *key = condition->key;
  if (!is_among(key, "when-format unless-format"))
    return fail(builder->report, place,
                "marienbad has no condition '%s'; it knows when-format and unless-format", key);
  const char *format = condition->value ? unmask(builder->arena, condition->value) : "";
  if (!is_among(format, EDITION_NAMES))
    return fail(builder->report, place,
                "%s takes html, pdf, latex, beamer, revealjs, slides or handout, not '%s'", key,
                format);
  return is_among(format, names_of_edition(builder->course->edition)) == same(key, "when-format");
}

typedef struct {
  size_t visible, hidden, whens, unlesses;
  bool all_hold;
} Tally;

// False for an attribute that has nothing to do with conditions.
static bool count(Builder *builder, const Attribute *attribute, Tally *tally, Span place) {
  const char *key = slug_of(builder->arena, attribute->key);
  if (!attribute->value && same(key, "content-visible")) {
    tally->visible++;
  } else if (!attribute->value && same(key, "content-hidden")) {
    tally->hidden++;
  } else if (attribute->value ? is_condition(key) : is_among(key, "when-format unless-format")) {
    tally->whens += same(key, "when-format");
    tally->unlesses += same(key, "unless-format");
    tally->all_hold &= holds(builder, attribute, place);
  } else {
    return false;
  }
  return true;
}

bool settle_conditions(Builder *builder, Attributes *attributes, Span place) {
  Tally tally = {.all_hold = true};
  size_t kept = 0, given = attributes->others.count;
  EACH (attribute, attributes->others)
    if (!count(builder, attribute, &tally, place))
      attributes->others.items[kept++] = *attribute;
  attributes->others.count = kept;

  bool has_format = tally.whens || tally.unlesses;
  if (has_format && tally.visible + tally.hidden != 1)
    fail(builder->report, place,
         "a condition needs one of the classes .content-visible and .content-hidden");
  if (tally.whens > 1 || tally.unlesses > 1)
    fail(builder->report, place, "a condition is given twice; keep one, or write two boxes");
  builder->lesson->has_conditions |= has_format;
  if (tally.hidden ? tally.all_hold : !tally.all_hold)
    PUSH(builder->arena, attributes->others, (Attribute){"content-hidden"});
  return kept < given;
}
