#include "narrate/games/rulebook.h"

#include "games/own/network.h"
#include "games/own/rulebook.h"
#include "narrate/phrases.h"
#include "notation/rulebook.h"

#include <string.h>

static Node *word_node(Narrator *n, const char *word) {
  static const char *const signs[][2] = {{"-", "−"},  {"*", "·"},  {"<=", "≤"},
                                         {">=", "≥"}, {"!=", "≠"}, {"->", "→"}};
  for (size_t i = 0; i < COUNT_OF(signs); i++)
    word = same(word, signs[i][0]) ? signs[i][1] : word;
  if (is_among(word, "and or not"))
    return SAY(n, key_of(n, "rulebook", word));
  bool is_name = is_letter((unsigned char)*word) && !(*word & 0x80) && !is_among(word, "div mod");
  return styled(n->arena, is_name ? STYLE_EMPHASIS : STYLE_NONE, text_node(n->arena, word));
}

// Takes words up to one of `stops`, and that one too.
static Node *take_formula(Narrator *n, Strings *words, const char *stops) {
  Node *formula = styled(n->arena, STYLE_NONE, NULL);
  for (const char *previous = NULL; words->count; previous = words->items[-1]) {
    const char *word = *words->items++;
    words->count--;
    if (is_among(word, stops))
      break;
    if (previous && same(previous, "^") && !is_among(word, "( -") &&
        !(words->count && same(*words->items, "^"))) {
      LAST(formula->children) = styled(n->arena, STYLE_SUPERSCRIPT, word_node(n, word));
      continue;
    }
    append(n->arena, formula,
           previous && is_spaced(previous, word)
               ? text_node(n->arena, !previous[1] && !strchr("+-/=<>", *previous) ? NBSP : " ")
               : NULL);
    append(n->arena, formula, word_node(n, word));
  }
  return formula;
}

static Node *clause_node(Narrator *n, const Clause *clause, bool is_tuple) {
  Strings words = clause->words;
  bool splits = !is_tuple && clause->result_count > 1;
  Slot from = CONTENT("from", take_formula(n, &words, "->"));
  Slot to = CONTENT("to", take_formula(n, &words, splits ? "|" : "if"));
  Node *move =
      splits ? SAY(n, "rulebook.parts", from, to, CONTENT("other", take_formula(n, &words, "if")))
             : SAY(n, is_tuple ? "rulebook.tuple" : "rulebook.move", from, to);
  return words.count ? SAY(n, "rulebook.if", CONTENT("move", move),
                           CONTENT("condition", take_formula(n, &words, "")))
                     : move;
}

void tell_rulebook(Narrator *n, const Game *game) {
  const Rulebook *rulebook = game->rulebook;
  Nodes clauses = {0}, letters = {0};
  EACH (clause, rulebook->clauses) {
    PUSH(n->arena, clauses, clauses.count ? SAY(n, "list.semicolon") : NULL);
    PUSH(n->arena, clauses, clause_node(n, clause, game->numbers));
  }
  EACH (letter, rulebook->free_letters)
    PUSH(n->arena, letters, word_node(n, *letter));
  Node *moves =
      node_new(n->arena, (Node){NODE_SPAN, .children = {clauses.items + 1, clauses.count - 1}});
  TELL(n, NULL, "boards.moves.rule", NUMBER("n", rulebook->clauses.count), CONTENT("moves", moves));
  if (letters.count)
    ASIDE(n, NULL, "rulebook.chosen", NUMBER("n", letters.count),
          CONTENT("letters", listed(n, letters, "list.and")));
  ASIDE(n, NULL, "rulebook.whole");
}

void tell_arrows(Narrator *n, const Game *game) {
  Buffer arrows = {.arena = n->arena};
  TELL(n, NULL, "boards.edges.rule");
  EACH (vertex, game->network->vertices)
    EACH (target, vertex->arrows)
      put_format(&arrows, "%s%s%s%s",
                 target > vertex->arrows.items ? ", "
                 : arrows.size                 ? "; "
                                               : "",
                 target > vertex->arrows.items ? "" : vertex->name,
                 target > vertex->arrows.items ? "" : NBSP "→" NBSP,
                 game->network->vertices.items[*target].name);
  if (arrows.size)
    ASIDE(n, NULL, "boards.edges.arrows", CONTENT("arrows", text_node(n->arena, arrows.data)));
}
