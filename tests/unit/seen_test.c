// The contract of what a reader sees. Every row of the table is held to it, under both rules and in
// both languages. What needs a browser is in e2e/seen.test.js.
#include "command/setting.h"
#include "doc/plain.h"
#include "engine/engine.h"
#include "games/moves.h"
#include "games/table.h"
#include "narrate/any/phrases.h"
#include "narrate/narrate.h"
#include "notation/sum.h"
#include "notation/write.h"
#include "oracle.h"
#include "sweep.h"

#include <string.h>

static const Catalog *czech, *english;

static void require(bool holds, const char *clause, Position position, const char *text) {
  if (!holds)
    fail_msg("%s: %s%s: %s", clause, typed_position(arena, position),
             position.rule == RULE_MISERE ? " --misere" : "", text);
}

static void a_look_leaves_nothing_out(void **state) {
  for (const Game *const *game = games; *game; game++) {
    const Look *look = look_of(*game);
    assert_true(look->key && look->noun && look->detail && look->tell_rule && look->number_name);
    assert_true(look->words && look->draw && look->picks && look->how_to_point && look->tellings);
    assert_true(is_among(look->noun, "heap row token summand"));
    const char *keys[] = {arena_format(arena, "%s.name", look->key),
                          arena_format(arena, "%s.rule", look->key), look->how_to_point};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
      assert_true(find_message(czech, keys[i]) && find_message(english, keys[i]));
  }
}

static bool has_spot(const Canvas *canvas, Stones id) {
  EACH (spot, canvas->spots)
    if (spot->id == id)
      return true;
  return false;
}

static bool is_same_pick(Pick a, Pick b) {
  size_t shared = 0;
  EACH (spot, a)
    EACH (other, b)
      shared += *spot == *other;
  return shared == a.count && shared == b.count;
}

static Picks drawn_picks(const Canvas *canvas, Picks picks) {
  Picks drawn = {0};
  EACH (pick, picks) {
    bool is_drawn = true;
    EACH (spot, *pick)
      is_drawn &= has_spot(canvas, *spot);
    if (is_drawn)
      PUSH(arena, drawn, *pick);
  }
  return drawn;
}

static void check_pointing(Shelf *shelf, Position position) {
  NarratorOptions options = usual_options(arena, english);
  State state = state_at(position, 0);
  const Look *look = look_of(state.game);
  Canvas canvas = new_canvas(narrator_new(arena, &options, trace_explanation(arena, position)));
  canvas.touch = &(Touch){234, state};
  require(look->draw(&canvas, &(Scene){{&state, 1}}), "it is drawn", position, "");
  Moves moves = moves_from(arena, state, 0);
  Picks *picks = NEW(arena, Picks, moves.count);
  for (size_t i = 0; i < moves.count; i++) {
    picks[i] = look->picks(arena, state, moves.items[i]);
    picks[i] = drawn_picks(&canvas, picks[i]);
    require(picks[i].count, "each move has spots that are drawn", position, "");
    EACH (pick, picks[i]) {
      for (size_t before = 0; before < i; before++)
        EACH (taken, picks[before])
          require(!is_same_pick(*taken, *pick) ||
                      has_move((Moves){&moves.items[i], 1}, moves.items[before]),
                  "no other move has them", position, "");
    }
  }
}

static void every_move_can_be_pointed_at(void **state) {
  for_every_game(check_pointing);
}

static bool tells(const Node *node, const Trace *trace, StepKind kind) {
  if (node->step && trace->steps.items[node->step - 1].kind == kind)
    return true;
  EACH (child, node->children)
    if (!(*child)->focus && tells(*child, trace, kind)) // which would be a slide of its own
      return true;
  return false;
}

static bool is_figure(const Node *exhibit) {
  return exhibit && exhibit->kind == NODE_FIGURE;
}

static size_t moves_drawn(const Node *exhibit) {
  size_t count = 0;
  if (is_figure(exhibit))
    EACH (shape, exhibit->figure.drawing->shapes)
      count += shape->ink == INK_BAND && is_among("move", shape->text);
  return count;
}

// These steps speak of a part of what is shown: a heap, a coin, a square or a move.
static bool names_a_part(const Cue *cue, const Trace *trace) {
  static const StepKind kinds[] = {STEP_WORKING,   STEP_AS_HEAPS,     STEP_TARGET,
                                   STEP_GAME_MOVE, STEP_BOARD_TARGET, STEP_INFERENCE,
                                   STEP_REFUTATION};
  for (size_t i = 0; i < COUNT_OF(kinds); i++)
    if (tells(cue->slide, trace, kinds[i]))
      return true;
  return tells(cue->slide, trace, STEP_VERDICT) && moves_drawn(cue->exhibit);
}

static const Walkthrough *walkthrough_in(const Node *node) {
  if (has_role(node, ROLE_WALKTHROUGH))
    return node->section.walkthrough;
  EACH (child, node->children)
    if (walkthrough_in(*child))
      return walkthrough_in(*child);
  return NULL;
}

static void check_lights(const Document *document, const Trace *trace) {
  if (!can_move(trace->position)) // there is nothing left to light
    return;
  EACH (cue, walkthrough_in(document->body)->cues) {
    bool shows_whole = (*cue)->has_exhibit || !is_figure((*cue)->exhibit);
    require(*(*cue)->focus || shows_whole || !names_a_part(*cue, trace),
            "a step lights what it names", trace->position, plain_text(arena, (*cue)->text));
  }
}

static bool finds_a_move(const Cue *cue, const Trace *trace) {
  static const StepKind kinds[] = {STEP_TARGET,       STEP_BOARD_TARGET, STEP_OPTION,
                                   STEP_HEAP_VALUE,   STEP_WORKING,      STEP_VERDICT,
                                   STEP_OPENING_REPLY};
  for (size_t i = 0; i < COUNT_OF(kinds); i++)
    if (tells(cue->slide, trace, kinds[i]))
      return true;
  return false;
}

// Each inference of a list may find one move; any other step that finds moves finds them all.
static void check_order(const Document *document, const Trace *trace) {
  size_t found = 0;
  EACH (cue, walkthrough_in(document->body)->cues) {
    if (finds_a_move(*cue, trace))
      return;
    found += (*cue)->is_item && tells((*cue)->slide, trace, STEP_INFERENCE);
    require(moves_drawn((*cue)->exhibit) <= found, "no move shows before its step", trace->position,
            plain_text(arena, (*cue)->text));
  }
}

static void check_answer(const Document *document, const Trace *trace, const Catalog *catalog) {
  const Cue *last = LAST(walkthrough_in(document->body)->cues);
  size_t count = trace->winning_moves.count;
  if (!count || !is_figure(last->exhibit))
    return;
  const char *caption = last->exhibit->figure.caption;
  bool says_which = caption && strstr(caption, catalog_word(catalog, "picture.first_move"));
  require(moves_drawn(last->exhibit) >= (says_which ? 1 : count), "the winning moves are drawn",
          trace->position, caption ? caption : "");
}

static void put_words(Buffer *words, const Node *node) {
  if (node->kind == NODE_TEXT)
    put(words, node->text);
  else if (node->kind == NODE_FIGURE)
    EACH (shape, node->figure.drawing->shapes)
      put(words, shape->kind == SHAPE_TEXT ? shape->text : " ");
  EACH (child, node->children)
    put_words(words, *child);
}

// A game whose rule has no heaps speaks of none but those of the Nim that it is compared to.
static void check_nouns(const Document *document, const Trace *trace,
                        const NarratorOptions *options) {
  Buffer words = {.arena = arena};
  EACH (state, trace->position.states) {
    Narrator *n = narrator_new(arena, options, trace);
    tell_game_rule(n, state->game);
    put_words(&words, n->section);
    if (state->game->as_heaps || strstr(buffer_text(&words), "heap"))
      return;
  }
  put_words(&words, document->body);
  for (const char *at = buffer_text(&words); (at = strstr(at, "heap")); at++)
    require(starts_with(at - strlen("Nim "), "Nim heap"), "it has its own nouns", trace->position,
            arena_copy(arena, at - 30, 40));
}

// A sentence that the wording lacks would abort.
static void check_documents(Shelf *shelf, Position position) {
  Moves moves = all_moves(position);
  struct {
    DocumentKind kind;
    const Trace *trace;
  } all[] = {{DOCUMENT_EXPLAIN, trace_explanation(arena, position)},
             {DOCUMENT_GAME, trace_playout(arena, position, (Moves){0})},
             {DOCUMENT_CHECK, moves.count ? trace_move(arena, position, LAST(moves)) : NULL}};
  for (size_t i = 0; i < COUNT_OF(all) && all[i].trace; i++)
    for (size_t lang = 0; lang < 2; lang++) {
      NarratorOptions options = usual_options(arena, lang ? czech : english);
      const Document *document = narrate(arena, &options, all[i].kind, all[i].trace);
      check_lights(document, all[i].trace);
      if (!lang)
        check_nouns(document, all[i].trace, &options);
      if (all[i].kind != DOCUMENT_EXPLAIN || is_plain_nim(position))
        continue;
      check_order(document, all[i].trace);
      check_answer(document, all[i].trace, options.catalog);
    }
}

static void steps_show_what_they_say(void **state) {
  for_every_game(check_documents);
  for (const Game *const *game = games; *game; game++) {
    Shelf shelf = {arena};
    const char *name = example_name(arena, (*game)->name);
    const char *example = arena_format(arena, "%s %s", name, (*game)->example);
    check_documents(&shelf, read_text(&shelf, example, RULE_NORMAL));
    check_documents(&shelf, read_text(&shelf, example, RULE_MISERE));
    if (!(*game)->theorem)
      continue;
    NarratorOptions options = usual_options(arena, czech);
    Position shown = read_text(&shelf, (*game)->theorem->illustration, RULE_NORMAL);
    const Trace *theory = trace_theory(arena, TOPIC_GAME, shown);
    check_lights(narrate(arena, &options, DOCUMENT_THEORY, theory), theory);
  }
}

static void check_shown_moves(Shelf *shelf, Position position) {
  NarratorOptions options = usual_options(arena, english);
  Narrator *n = narrator_new(arena, &options, trace_explanation(arena, position));
  Moves moves = all_moves(position);
  EACH (move, moves) {
    const char *shown = plain_text(arena, position_after(n, position, *move));
    Report report = report_new(arena);
    Position read;
    require(read_after(arena, span_of(NULL, shown), position, &read, &report) &&
                change_between(arena, position, read).fault == FAULT_NONE,
            "a move can be typed as it is shown", position, shown);
  }
}

static void a_move_is_read_as_it_is_shown(void **state) {
  for_every_game(check_shown_moves);
}

static void check_breaches(Shelf *shelf, Position position) {
  NarratorOptions options = usual_options(arena, english);
  Strings others = position.states.count == 1 ? states_of(sole_game(position)) : (Strings){0};
  for (size_t i = 0; position.rule == RULE_NORMAL && i < others.count; i++) {
    Position other = read_text(shelf, others.items[i], RULE_NORMAL);
    if (i % 4 || change_between(arena, position, other).fault != FAULT_NOT_ALLOWED)
      continue;
    const Trace *trace = trace_claim(arena, (Claim){CLAIM_MOVE, position, other});
    const Document *document = narrate(arena, &options, DOCUMENT_CHECK, trace);
    const char *text = step_texts(arena, document)[first_step(trace, STEP_ILLEGAL_MOVE)->id - 1];
    require(starts_with(text, "The move is illegal: ") && !strchr(text, '{'),
            "a broken rule has its words", position, text);
  }
}

static void an_illegal_move_is_told_why(void **state) {
  for_every_game(check_breaches);
}

static int load_catalogs(void **state) {
  Workspace *workspace = workspace_new(arena_new());
  czech = catalog_for(&workspace->catalogs, "cs");
  english = catalog_for(&workspace->catalogs, "en");
  *state = workspace->arena;
  return 0;
}

static int free_catalogs(void **state) {
  arena_free(*state);
  return 0;
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(a_look_leaves_nothing_out), TEST(every_move_can_be_pointed_at),
      TEST(steps_show_what_they_say), TEST(a_move_is_read_as_it_is_shown),
      TEST(an_illegal_move_is_told_why)};
  return cmocka_run_group_tests(tests, load_catalogs, free_catalogs);
}
