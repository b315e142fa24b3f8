#include "narrate/expressions.h"

#include "narrate/formulas.h"

static Node *word_node(Narrator *n, const char *word) {
  static const char *const signs[][2] = {{"-", "−"},  {"*", "·"},  {"<=", "≤"}, {">=", "≥"},
                                         {"!=", "≠"}, {"->", "→"}, {"xor", "⊕"}};
  for (size_t i = 0; i < COUNT_OF(signs); i++)
    word = same(word, signs[i][0]) ? signs[i][1] : word;
  if (is_among(word, "div mod"))
    return text_node(n->arena, arena_format(n->arena, NBSP "%s" NBSP, word));
  if (is_among(word, "min max gcd prime"))
    return SAY(n, key_of(n, "rulebook", word));
  bool is_name = is_letter((unsigned char)*word) && !(*word & 0x80);
  return is_name ? variable(n, word) : text_node(n->arena, word);
}

static bool is_plain_exponent(Strings words) {
  const char *word = *words.items;
  return !is_among(word, "( -") && !(words.count > 1 && same(words.items[1], "^"));
}

// Takes words up to one of `stops`, but not that one.
static Node *take_terms(Narrator *n, Strings *words, const char *stops) {
  Node *formula = styled(n->arena, STYLE_FORMULA, NULL);
  for (const char *previous = NULL; words->count && !is_among(*words->items, stops);
       previous = *words->items++, words->count--) {
    const char *word = *words->items;
    if (previous && same(previous, "^") && is_plain_exponent(*words)) {
      LAST(formula->children) = styled(n->arena, STYLE_SUPERSCRIPT, word_node(n, word));
      continue;
    }
    bool has_space = is_among(word, "div mod") || (previous && is_among(previous, "div mod"));
    if (previous && !has_space && is_spaced(previous, word))
      append(n->arena, formula, text_node(n->arena, " "));
    bool is_call = same(word, "xor") && words->count > 1 && same(words->items[1], "(") &&
                   (!previous || is_among(previous, "( , + - * / ^ div mod xor = != < <= > >="));
    append(n->arena, formula, is_call ? text_node(n->arena, word) : word_node(n, word));
  }
  return formula;
}

Node *take_formula(Narrator *n, Strings *words, const char *stops) {
  Node *formula = take_terms(n, words, stops);
  if (words->count) {
    words->items++;
    words->count--;
  }
  return formula;
}

Node *condition_node(Narrator *n, Strings words) {
  Node *condition = styled(n->arena, STYLE_NONE, NULL);
  for (const char *previous = NULL; words.count; previous = words.items[-1]) {
    const char *word = *words.items;
    if (previous && (is_among(previous, "and or not") || is_spaced(previous, word)))
      append(n->arena, condition, text_node(n->arena, " "));
    if (!is_among(word, "and or not")) {
      append(n->arena, condition, take_terms(n, &words, "and or not"));
      continue;
    }
    append(n->arena, condition, SAY(n, key_of(n, "rulebook", word)));
    words = (Strings){words.items + 1, words.count - 1};
  }
  return condition;
}

Node *with_condition(Narrator *n, Node *move, Strings words) {
  if (!words.count)
    return move;
  return SAY(n, "rulebook.if", CONTENT("move", move),
             CONTENT("condition", condition_node(n, words)));
}

void explain_signs(Narrator *n, const Clause *clause) {
  EACH (word, clause->words)
    if (same(*word, "div") && is_news(n, "rulebook.div"))
      ASIDE(n, NULL, "rulebook.div");
}

void tell_clauses(Narrator *n, const Rulebook *rulebook, const char *key,
                  Node *(*clause_node)(Narrator *n, const Clause *clause)) {
  Node *moves = styled(n->arena, STYLE_NONE, NULL);
  Nodes letters = {0};
  EACH (clause, rulebook->clauses) {
    if (moves->children.count)
      append(n->arena, moves, SAY(n, "list.semicolon"));
    append(n->arena, moves, clause_node(n, clause));
  }
  EACH (letter, rulebook->free_letters)
    PUSH(n->arena, letters, variable(n, *letter));
  TELL(n, NULL, key, NUMBER("n", rulebook->clauses.count), CONTENT("moves", moves));
  if (letters.count)
    ASIDE(n, NULL, "rulebook.chosen", NUMBER("n", letters.count),
          CONTENT("letters", listed(n, letters, "list.and")));
  EACH (clause, rulebook->clauses)
    explain_signs(n, clause);
}
