#include "narrate/told.h"

#include "base/random.h"
#include "base/span.h"
#include "games/table.h"
#include "notation/write.h"

#include <string.h>
#include <strings.h>

#define NAMING_P_AND_N                                                                             \
  "positions.idea graph.rule chart.letters theory.positions.definition theory.rules.strategy "

// Each general explanation, with the keys of the sentences that give it. One sentence may give
// several.
static const struct {
  Known topic;
  const char *keys;
} ideas[] = {
    {KNOWS_NIM_RULES, "rule.move theory.rules.game"},
    {KNOWS_NIM_RULES, "rule.players theory.rules.strategy"},
    {KNOWS_NIM_RULES, "setting.subgame"},
    {KNOWS_NIM_RULES, "setting.question"},
    {KNOWS_BINARY, "binary.idea binary.idea_values"},
    {KNOWS_BINARY, "binary.groups"},
    {KNOWS_SUM, "pairing.idea pairing.ones"},
    {KNOWS_SUM, "pairing.counting"},
    {KNOWS_SUM, "sum.idea method.sum theory.lemma.sum"},
    {KNOWS_METHOD, "trial.idea method.move"},
    {KNOWS_METHOD, "trial.why"},
    {KNOWS_METHOD, "copying.idea"},
    {KNOWS_METHOD, "broken.idea"},
    {KNOWS_METHOD, "replies.idea"},
    {KNOWS_METHOD, "proof.why.normal replies.why.normal"},
    {KNOWS_ENDGAME, "proof.why.misere replies.why.misere"},
    {KNOWS_ENDGAME, "endgame.forced theory.misere.ones"},
    {KNOWS_ENDGAME, "endgame.later copying.endgame method.misere"},
    {KNOWS_POSITIONS, "verdict.name.first " NAMING_P_AND_N},
    {KNOWS_POSITIONS, "verdict.name.second " NAMING_P_AND_N},
    {KNOWS_POSITIONS, "theory.positions.games"},
    {KNOWS_POSITIONS, "graph.rule theory.positions.statement"},
    {KNOWS_MEX | KNOWS_GRUNDY, "mex.idea theory.grundy.mex"},
    {KNOWS_GRUNDY, "mex.idea mex.value theory.grundy.value"},
    {KNOWS_GRUNDY, "mex.split"},
    {KNOWS_GRUNDY, "values.why theory.grundy.statement"},
    {KNOWS_GRUNDY, "theory.grundy.sum"},
    {KNOWS_GRUNDY, "target.idea"},
    {KNOWS_GRUNDY, "exchange.idea"},
    {0, "theory.lemma.statement"},
    {KNOWS_CLASSICS, "product.rules theory.tartan.product"},
    {KNOWS_CLASSICS, "theory.tartan.product"},
    {KNOWS_CLASSICS, "classics.tartan.theorem theory.tartan.statement"},
    {KNOWS_CLASSICS, "classics.hackenbush.colon theory.hackenbush.statement"},
    {KNOWS_CLASSICS, "classics.wythoff.corner theory.wythoff.statement"},
    {KNOWS_CLASSICS, "classics.wythoff.greedy theory.wythoff.statement"},
    {KNOWS_CLASSICS, "classics.fibonacci.sum theory.fibonacci.terms"},
    {KNOWS_CLASSICS, "classics.chomp.stealing theory.chomp.steal"},
    {KNOWS_CLASSICS, "classics.wythoff.golden theory.wythoff.statement"},
    {KNOWS_CLASSICS, "classics.fibonacci.theorem theory.fibonacci.statement"},
    {KNOWS_CLASSICS, "classics.moore.theorem theory.moore.statement"},
    {KNOWS_CLASSICS, "classics.moore.method theory.moore.move"},
    {KNOWS_CLASSICS,
     "classics.coins.parts theory.mock-turtles.sum theory.ruler.sum theory.coins.statement"},
    {KNOWS_CLASSICS, "boards.mock_turtles.heads theory.mock-turtles.statement"},
    {KNOWS_CLASSICS, "boards.ruler.heads theory.ruler.statement"},
};

// What sentences need: the key of the one that explains it, and theirs. A brief page takes the
// general theory as known.
static const struct {
  const char *need;
  bool even_in_brief;
  const char *keys;
} needs[] = {
    {"positions.idea", false,
     "graph.again chart.lost chart.lost_first classics.wythoff.corner classics.wythoff.greedy "
     "classics.wythoff.greedy.again search.end.normal search.end.misere search.verdict.first "
     "search.verdict.second exchange.n playout.p theory.grundy.value labels.lost_up_to "
     "law.statement chart.tally values.two_games"},
    {"theory.lemma.sum", false, "theory.theorem.statement theory.misere.statement"},
    {"theory.lemma.statement", true, "theory.theorem.nonzero theory.misere.nonzero"},
    {"mex.idea", false,
     "classics.coins.parts theory.mock-turtles.statement theory.ruler.statement "
     "theory.mock-turtles.sum theory.ruler.sum boards.value values.position values.why chart.heads "
     "chart.values mex.table law.statement.value classics.tartan.theorem theory.coins.statement "
     "theory.tartan.statement theory.hackenbush.statement theory.period.statement "
     "classics.hackenbush.stalks"},
    {"product.rules", false,
     "classics.tartan.theorem classics.tartan.theorem.again boards.tartan.heaps"},
    {"classics.wythoff.golden", true, "classics.wythoff.beyond"},
};

// A sentence's rows in those two tables, a bit for each.
typedef struct {
  Word key;
  uint64_t ideas, needs;
} Rows;
enum { INDEX_SIZE = 512 }; // over twice their keys
static_assert(COUNT_OF(ideas) <= 64 && COUNT_OF(needs) <= 64, "a row needs a bit");

static Rows *place_in_index(Rows *index, Word key) {
  for (uint64_t hash = hash_bytes(key.at, key.size);; hash++) {
    Rows *rows = &index[hash % INDEX_SIZE];
    if (!rows->key.at || (rows->key.size == key.size && !memcmp(rows->key.at, key.at, key.size)))
      return rows;
  }
}

static Rows *added_to_index(Rows *index, Word key) {
  Rows *rows = place_in_index(index, key);
  rows->key = key;
  return rows;
}

// Every sentence of every page is looked up, so each thread indexes the tables once.
static const Rows *rows_of(const char *key) {
  static _Thread_local Rows index[INDEX_SIZE];
  static _Thread_local bool is_made;
  if (!is_made) {
    for (size_t i = 0; i < COUNT_OF(ideas); i++)
      EACH_WORD (own, ideas[i].keys)
        added_to_index(index, own)->ideas |= 1ULL << i;
    for (size_t i = 0; i < COUNT_OF(needs); i++)
      EACH_WORD (own, needs[i].keys)
        added_to_index(index, own)->needs |= 1ULL << i;
    is_made = true;
  }
  return place_in_index(index, (Word){key, strlen(key)});
}

Known known_game(const Game *game) {
  enum { FIRST_GAME_BIT = 16 };
  assert(FIRST_GAME_BIT + game->row < 64);
  return (Known)1 << (FIRST_GAME_BIT + game->row);
}

// A parameter names no other game, so that "moore" and "moore=2" are the same.
static bool take_known_game(Span *rest, Known *known) {
  size_t size = strcspn(rest->at, ", "), stem = strcspn(rest->at, "=, ");
  const Game *found = NULL;
  for (const Game *const *game = games; *game; game++) {
    const char *name = (*game)->name;
    if (strlen(name) == size && !strncasecmp(name, rest->at, size))
      found = *game;
    if (!found && strlen(name) == stem + 1 && name[stem] == '=' &&
        !strncasecmp(name, rest->at, stem))
      found = *game;
  }
  if (!found)
    return false;
  Game row = {0};
  while (games[row.row] != found)
    row.row++;
  *known |= known_game(&row);
  rest->at += size;
  rest->at += strspn(rest->at, size > stem ? ",-0123456789" : ""); // as in take=1,3,4
  return true;
}

bool is_repeated_in_key(Told *told, const char *key) {
  static const char reminders[] = "find.idea find.idea_misere values.nim target.again chart.above "
                                  "verdict.one_large.first";
  if (!told->is_shared || !is_among(key, reminders))
    return false;
  bool is_repeated = extent_told(told, key);
  note_extent(told, key, 1);
  return is_repeated;
}

bool read_known(const char *list, Known *known) {
  static const struct {
    const char *name;
    Known known;
  } names[] = {{"rules", KNOWS_NIM_RULES | KNOWS_GAME_RULES},
               {"binary", KNOWS_BINARY},
               {"nim-sum", KNOWS_SUM},
               {"nim", KNOWS_NIM},
               {"positions", KNOWS_POSITIONS},
               {"mex", KNOWS_MEX},
               {"grundy", KNOWS_GRUNDY},
               {"all", KNOWS_THEORY | KNOWS_GAME_RULES | KNOWS_CLASSICS},
               {"none", 0}};
  *known = 0;
  for (Span rest = span_of(NULL, list); *(rest.at += strspn(rest.at, ", "));) {
    size_t i = 0, size = strcspn(rest.at, ", ");
    while (i < COUNT_OF(names) &&
           (strlen(names[i].name) != size || !skip_any(&rest, names[i].name)))
      i++;
    if (i < COUNT_OF(names))
      *known |= names[i].known;
    else if (!take_known_game(&rest, known))
      return false;
  }
  return true;
}

uint64_t position_hash(Arena *arena, Position position) {
  const char *text =
      arena_format(arena, "%s %s", typed_position(arena, position), rule_name(position.rule));
  return hash_bytes(text, strlen(text));
}

Told *told_nothing(Arena *arena) {
  Told *told = NEW(arena, Told, 1);
  told->arena = arena;
  return told;
}

Told copy_told(Arena *arena, const Told *told) {
  Told copy = {arena, told->is_shared, told->ideas, told->ending, told->drawn, told->solved};
  EACH (mention, told->mentions)
    PUSH(arena, copy.mentions, *mention);
  return copy;
}

void rewind_told(Told *told, const Told *earlier) {
  told->ideas = earlier->ideas;
  told->ending = earlier->ending;
  told->drawn = earlier->drawn;
  told->solved = earlier->solved;
  told->mentions.count = earlier->mentions.count;
}

void merge_told(Told *told, const Told *more) {
  told->ideas |= more->ideas;
  told->ending = more->ending;
  EACH (mention, more->mentions)
    note_extent(told, mention->key, mention->extent);
}

// Those that the sentence gives, and in `unknown`, those of them that `known` does not cover.
static uint64_t ideas_in(const char *key, Known known, uint64_t *unknown) {
  uint64_t found = *unknown = rows_of(key)->ideas;
  for (size_t i = 0; found && i < COUNT_OF(ideas); i++)
    if (ideas[i].topic & known)
      *unknown &= ~(1ULL << i);
  return found;
}

bool has_heard(const Told *told, Known known, const char *key) {
  uint64_t unknown;
  return ideas_in(key, known, &unknown) ? !(unknown & ~told->ideas) : extent_told(told, key);
}

void note_told(Told *told, const char *key) {
  uint64_t given = rows_of(key)->ideas;
  if (!given)
    note_extent(told, key, 1);
  told->ideas |= given;
}

void note_sentence(Told *told, const char *key) {
  told->ideas |= rows_of(key)->ideas;
}

const char *unmet_need(const Told *told, Known known, bool is_brief, const char *key) {
  uint64_t own = rows_of(key)->needs;
  for (size_t i = 0; i < COUNT_OF(needs); i++)
    if (own >> i & 1 && (!is_brief || needs[i].even_in_brief) &&
        !has_heard(told, known, needs[i].need))
      return needs[i].need;
  return NULL;
}

void forget_told(Told *told, const char *key) {
  told->ideas &= ~rows_of(key)->ideas;
}

uint64_t extent_told(const Told *told, const char *key) {
  for (size_t i = told->mentions.count; i--;)
    if (same(told->mentions.items[i].key, key))
      return told->mentions.items[i].extent;
  return 0;
}

void note_extent(Told *told, const char *key, uint64_t extent) {
  if (extent > extent_told(told, key))
    PUSH(told->arena, told->mentions, (Mention){arena_copy(told->arena, key, strlen(key)), extent});
}
