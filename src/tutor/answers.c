#include "tutor/answers.h"

#include "base/letters.h"
#include "base/limits.h"
#include "command/options.h"
#include "engine/change.h"
#include "narrate/any/phrases.h"
#include "narrate/phrases.h"
#include "notation/sum.h"
#include "tutor/dialogue.h"

#include <string.h>

#define DIGITS "0123456789"
#define ARROWS "--> -> –> => → ⟶ ⇒"

// Whole answers, as slugs. A first word is not enough: "no idea" begins like "no move".
#define NO_MOVE                                                                                    \
  "none none-wins none-exists no-move no-moves no-move-wins no-winning-move no-winning-moves "     \
  "no-winning-move-exists there-is-none there-are-none there-is-no-winning-move "                  \
  "there-are-no-winning-moves zadny zadne zadny-tah zadne-tahy zadny-neni zadny-neexistuje "       \
  "zadny-nevyhrava zadny-tah-nevyhrava zadny-vyhravajici-tah zadny-vyhravajici-tah-neni "          \
  "zadny-vyhravajici-tah-neexistuje neni neni-zadny neexistuje neexistuje-zadny "                  \
  "neexistuje-vyhravajici-tah vyhravajici-tah-neni vyhravajici-tah-neexistuje"

// The same for who wins.
#define LOST                                                                                       \
  "p p-position p-pozice lost losing second 2nd the-second second-player the-second-player "       \
  "second-wins second-player-wins the-second-player-wins druhy druhy-hrac vyhraje-druhy "          \
  "vyhrava-druhy vyhraje-druhy-hrac vyhrava-druhy-hrac druhy-vyhraje druhy-vyhrava "               \
  "druhy-hrac-vyhraje druhy-hrac-vyhrava prohrana prohrana-pozice prohravajici"
#define WON                                                                                        \
  "n n-position n-pozice won winning first 1st the-first first-player the-first-player "           \
  "first-wins first-player-wins the-first-player-wins prvni prvni-hrac vyhraje-prvni "             \
  "vyhrava-prvni vyhraje-prvni-hrac vyhrava-prvni-hrac prvni-vyhraje prvni-vyhrava "               \
  "prvni-hrac-vyhraje prvni-hrac-vyhrava vyhrana vyhrana-pozice vyhravajici"

// What may stand around a number. Any other word may change its sense, as "not" and "over" do.
#define IDLE_WORDS                                                                                 \
  "the it its s is are there has answer result nim sum xor grundy value x heap winning move "      \
  "moves stone stones to je jsou ma existuje existuji odpoved vysledek soucet grundyovo cislo "    \
  "hromadka vyhravajici vyhravajicich tah tahy tahu kamen kameny kamenu"

static Readings just(Arena *arena, const char *text) {
  Readings readings = {0};
  PUSH(arena, readings, (Reading){text});
  return readings;
}

static Span without_full_stop(const char *text) {
  Span answer = span_trim(span_of(NULL, text));
  if (span_size(answer) && answer.end[-1] == '.')
    answer.end--;
  return answer;
}

// What follows the last of the signs, or all if there is none. `before` gets the part before it.
static Span last_part(Span text, const char *signs, Span *before) {
  Span last = text;
  *before = span_part(text, text.at, text.at);
  for (Span rest = text; rest.at < rest.end;) {
    const char *sign = rest.at, *end_of_rule = rule_end(rest.at, rest.end);
    if (end_of_rule) {
      rest.at = end_of_rule;
    } else if (skip_any(&rest, signs)) {
      *before = span_part(text, last.at, sign);
      last = rest;
    } else {
      next_rune(&rest.at);
    }
  }
  return span_trim(last);
}

static bool are_idle_words(Arena *arena, Span text) {
  const char *words = span_copy(arena, text);
  if (strpbrk(words, DIGITS "<>") || strstr(words, "≠") || strstr(words, "≤") || strstr(words, "≥"))
    return false;
  for (const char *at = slug_of(arena, words); *at; at += *at == '-') {
    size_t size = strcspn(at, "-");
    if (!is_among(arena_copy(arena, at, size), IDLE_WORDS))
      return false;
    at += size;
  }
  return true;
}

// "the nim-sum is 6", "3 moves"; but "-3", "12x", "not 6" and "1 or 2" stay as they are.
static const char *without_words(Arena *arena, const char *text) {
  Span all = span_of(NULL, text), number = all, start = all;
  number.at += strcspn(text, DIGITS);
  number.end = number.at + strcspn(number.at, " ");
  bool stands_alone = span_size(number) && (number.at == text || number.at[-1] == ' ');
  bool has_sign = skip_any(&start, "- − –");
  if (stands_alone && !has_sign && are_idle_words(arena, span_part(all, text, number.at)) &&
      are_idle_words(arena, span_part(all, number.end, all.end)))
    return span_copy(arena, number);
  return text;
}

// The digits without spaces, or NULL if they cannot be a binary numeral.
static const char *zeros_and_ones(Arena *arena, const char *text) {
  Buffer digits = {.arena = arena};
  for (; *text; text++) {
    if (!strchr("01 ", *text))
      return NULL;
    if (*text != ' ')
      put_char(&digits, *text);
  }
  return digits.size > 1 ? digits.data : NULL;
}

// A student may slip by a column, or add the heaps in the ordinary way.
static bool could_be_decimal(const Trace *trace, const char *digits) {
  enum { ALWAYS_LIKELY = 99 };
  Stones value;
  if (*digits == '0' || !take_number(&digits, &value) || *digits)
    return false;
  Position values = trace->values;
  return value <= ALWAYS_LIKELY || value <= census_of(trace->position).stones ||
         (values.count && value < 2 * values.heaps[census_of(values).largest]);
}

static Readings readings_of_digits(Narrator *n, const Trace *trace, const char *digits) {
  Arena *arena = n->arena;
  const char *binary = arena_format(arena, "%s₂", digits);
  Slot typed = CONTENT("digits", text_node(arena, digits));
  if (!could_be_decimal(trace, digits)) {
    TELL(n, NULL, "practice.read_as_binary", typed);
    return just(arena, binary);
  }
  TELL(n, NULL, "practice.which_base", typed);
  Readings readings = {0};
  PUSH(arena, readings,
       (Reading){arena_format(arena, "%s₁₀", digits), SAY(n, "practice.in_decimal")});
  PUSH(arena, readings, (Reading){binary, SAY(n, "practice.in_binary")});
  return readings;
}

Readings readings_of_number(Narrator *n, const Exercise *exercise, const char *text) {
  Arena *arena = n->arena;
  Span lead, last = last_part(without_full_stop(text), "= :", &lead);
  if (span_size(lead) && strchr("!<>", lead.end[-1])) { // "x >= 3" gives no number
    TELL(n, NULL, "practice.one_number");
    return (Readings){0};
  }
  const char *answer = without_words(arena, span_copy(arena, last));
  const char *slug = slug_of(arena, answer);
  bool counts_moves = exercise->ask == ASK_COUNT;
  if (is_among(slug, "zero nula") ||
      (counts_moves && (is_among(slug, NO_MOVE) || is_among(slug, LOST))))
    return just(arena, "0");
  const char *digits = zeros_and_ones(arena, answer);
  if (digits && !counts_moves)
    return readings_of_digits(n, exercise->trace, digits);
  return just(arena, answer);
}

static bool is_written_as(Arena *arena, Span text, Position position) {
  Report unheard = report_new(arena);
  Position read;
  return read_after(arena, text, position, &read, &unheard) &&
         change_between(arena, position, read).fault == FAULT_NO_CHANGE;
}

static Position heap_alone(Arena *arena, Position position, size_t heap) {
  if (is_plain_nim(position))
    return (Position){&position.heaps[heap], 1, position.rule};
  States states = {0};
  PUSH(arena, states, state_at(position, heap));
  return sum_of(arena, states, position.rule);
}

// Equal heaps of one game offer the same moves, so the first stands for all.
static HeapList heaps_written_as(Arena *arena, Span text, Position position) {
  HeapList heaps = {0};
  for (size_t heap = 0; heap < state_count(position); heap++) {
    bool is_new = true;
    EACH (found, heaps)
      is_new &= state_at(position, *found).game != state_at(position, heap).game;
    if (is_new && is_written_as(arena, text, heap_alone(arena, position, heap)))
      PUSH(arena, heaps, heap);
  }
  return heaps;
}

static Position with_heap_replaced(Arena *arena, Position position, size_t heap, Position parts) {
  States states = {0};
  for (size_t i = 0; i < state_count(position); i++) {
    if (i != heap)
      PUSH(arena, states, state_at(position, i));
    for (size_t part = 0; i == heap && part < state_count(parts); part++)
      PUSH(arena, states, state_at(parts, part));
  }
  return sum_of(arena, states, position.rule);
}

// The whole position after the heap has become `rest`, or NULL with the cause in the report.
static const char *after_heap_move(Arena *arena, Position position, size_t heap, Span rest,
                                   Report *report) {
  Position alone = heap_alone(arena, position, heap), parts;
  size_t most_parts = takes_only(alone) ? 1 : MAX_PARTS;
  if (!read_after(arena, rest, alone, &parts, report) || state_count(parts) > most_parts)
    return NULL;
  return shown_numbers(arena, with_heap_replaced(arena, position, heap, parts));
}

// "5 → 4" and "5 → (1, 3)", as a solution writes the move in one heap.
static Readings readings_in_one_heap(Narrator *n, Position position, Span from, Span to) {
  Arena *arena = n->arena;
  Report report = report_new(arena);
  HeapList heaps = heaps_written_as(arena, from, position);
  Readings readings = {0};
  EACH (heap, heaps) {
    const char *after = after_heap_move(arena, position, *heap, to, &report);
    if (after)
      PUSH(arena, readings, (Reading){after, game_name(n, state_at(position, *heap).game)});
  }
  if (readings.count > 1)
    TELL(n, NULL, "practice.which_game");
  else if (!readings.count && report.errors)
    tell_mistake(n, &report);
  else if (!readings.count)
    TELL(n, NULL, "practice.arrow", CONTENT("position", position_node(n, position)));
  return readings;
}

// "1 5 7 to 1 5 4" and "to 1 5 4", as `check` has it.
static const char *with_arrows(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (const char *at = text; *at;) {
    size_t size = strcspn(at, " ");
    bool is_arrow = is_among(arena_copy(arena, at, size), "to To do Do na Na");
    put_bytes(&out, is_arrow ? "->" : at, is_arrow ? strlen("->") : size);
    at += size;
    if (*at)
      put_char(&out, *at++);
  }
  return buffer_text(&out);
}

// A graph may have a vertex of such a name.
static bool is_verdict(Arena *arena, const char *text, const char *verdicts, Position position) {
  Report unheard = report_new(arena);
  Position after;
  return is_among(slug_of(arena, text), verdicts) &&
         !read_after(arena, span_of(NULL, text), position, &after, &unheard);
}

Readings readings_of_move(Narrator *n, Position position, const char *text) {
  Arena *arena = n->arena;
  if (is_among(slug_of(arena, text), NO_MOVE) || is_verdict(arena, text, LOST, position))
    return just(arena, NULL);
  if (is_verdict(arena, text, WON, position)) {
    TELL(n, NULL, "practice.name_move");
    return (Readings){0};
  }
  Span from, to = last_part(without_full_stop(with_arrows(arena, text)), ARROWS, &from);
  from = span_of(NULL, span_copy(arena, span_trim(from)));
  to = span_of(NULL, span_copy(arena, to));
  if (!span_size(from) || is_written_as(arena, from, position))
    return just(arena, to.at);
  return readings_in_one_heap(n, position, from, to);
}
