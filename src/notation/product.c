// product = factor sign factor {sign factor} ["=" number]
// factor  = number | "x"
#include "notation/product.h"

#include "base/limits.h"
#include "notation/sum.h"

#include <string.h>

// Cuts off what precedes the next sign, and returns whether there was one.
static bool take_factor(Span *rest, Span *factor) {
  *factor = *rest;
  for (bool in_word = false; rest->at < rest->end; in_word = is_letter(next_rune(&rest->at))) {
    factor->end = rest->at;
    if (!in_word && skip_any(rest, TIMES_SIGNS))
      return true;
  }
  factor->end = rest->end;
  return false;
}

bool is_written_as_product(Span text) {
  Span first;
  return !names_game(text) && take_factor(&text, &first) && span_size(span_trim(first));
}

static bool read_number(Arena *arena, Span text, Stones *number, Report *report) {
  Position position = {0};
  text = span_trim(text);
  if (span_size(text) && !read_position(arena, text, &position, report))
    return false;
  if (position.count != 1)
    return REFUSE(report, text, "error.product.factor");
  *number = *position.heaps;
  return !(*number >> MAX_FACTOR_BITS) ||
         REFUSE(report, text, "error.product.large", decimal(MAX_FACTOR_BITS).digits);
}

static bool is_unknown_factor(Span text) {
  text = span_trim(text);
  return skip_any(&text, "x ?") && !span_size(text);
}

bool read_product(Arena *arena, Span text, Product *product, Report *report) {
  const char *equals = memchr(text.at, '=', span_size(text));
  Span rest = span_part(text, text.at, equals ? equals : text.end), factor;
  size_t unknowns = 0;
  *product = (Product){equals ? PRODUCT_CLAIMED : PRODUCT_ASKED};
  for (bool more = true; more;) {
    more = take_factor(&rest, &factor);
    if (product->factors.count == MAX_FACTORS)
      return REFUSE(report, factor, "error.product.many", decimal(MAX_FACTORS).digits);
    PUSH(arena, product->factors, 1);
    if (is_unknown_factor(factor)) {
      product->kind = PRODUCT_WITH_X;
      product->unknown = product->factors.count - 1;
      unknowns++;
    } else if (!read_number(arena, factor, &LAST(product->factors), report)) {
      return false;
    }
  }
  if (product->factors.count < 2)
    return REFUSE(report, text, "error.product.factor");
  if (unknowns && (unknowns > 1 || product->factors.count > 2 || !equals ||
                   !product->factors.items[!product->unknown]))
    return REFUSE(report, text, "error.product.equation");
  return !equals ||
         read_number(arena, span_part(text, equals + 1, text.end), &product->stated, report);
}
