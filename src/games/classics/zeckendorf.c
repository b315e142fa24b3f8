#include "games/classics/zeckendorf.h"

// Steps down through the terms of a number.
typedef struct {
  Stones rest, term, next; // `next` is the Fibonacci number after `term`
  unsigned place;          // of the term: 0 for 1, 1 for 2, 2 for 3
} Terms;

static Terms before_terms(Stones number) {
  Terms terms = {number, 1, 2};
  while (terms.next <= number)
    terms = (Terms){number, terms.next, terms.term + terms.next, terms.place + 1};
  return terms;
}

static bool take_term(Terms *terms) {
  if (!terms->rest)
    return false;
  while (terms->term > terms->rest)
    *terms = (Terms){terms->rest, terms->next - terms->term, terms->term, terms->place - 1};
  terms->rest -= terms->term;
  return true;
}

Numbers terms_of(Arena *arena, Stones number) {
  Numbers all = {0};
  for (Terms terms = before_terms(number); take_term(&terms);)
    PUSH(arena, all, terms.term);
  return all;
}

static Terms last_term(Stones number) {
  Terms terms = before_terms(number);
  while (take_term(&terms))
    continue;
  return terms;
}

Stones smallest_term(Stones number) {
  return number ? last_term(number).term : 0;
}

// With each term replaced by the next Fibonacci number. So no fraction is ever rounded.
static Stones shifted_up(Stones number) {
  Stones sum = 0;
  for (Terms terms = before_terms(number); take_term(&terms);)
    sum += terms.next;
  return sum;
}

Stones lower_of_pair(Stones n) {
  return n ? shifted_up(n - 1) + 1 : 0;
}

// The smaller number of a pair is the one whose last term has an even place.
Stones partner_of(Stones number) {
  return shifted_up(number) - (last_term(number).place % 2 ? number : 0);
}
