#include "narrate/product.h"

#include "games/nimber.h"
#include "narrate/formulas.h"

enum {
  PAIRS_IN_LINE = 2,
  PAIRS_WRITTEN = 9,
  TERMS_WRITTEN = 36,
  TABLE_COLUMNS = 16,
  EQUATION_COLUMNS = 8
};

static Node *joined(Narrator *n, Numbers numbers, const char *sign) {
  Node *formula = styled(n->arena, STYLE_FORMULA, NULL);
  EACH (own, numbers) {
    if (own > numbers.items)
      append(n->arena, formula, SAY(n, sign));
    append(n->arena, formula, number(n, *own));
  }
  return formula;
}

static Node *pair_node(Narrator *n, Stones a, Stones b) {
  return joined(n, (Numbers){(Stones[]){a, b}, 2}, "formula.times");
}

static Node *in_brackets(Narrator *n, Node *formula) {
  Node *whole = styled(n->arena, STYLE_FORMULA, text_node(n->arena, "("));
  append(n->arena, whole, formula);
  append(n->arena, whole, text_node(n->arena, ")"));
  return whole;
}

// A long one may break at its signs, so it is not one formula.
static Node *extended(Narrator *n, Node *chain, Node *sign, Node *more) {
  Node *longer = styled(n->arena, STYLE_NONE, chain);
  append(n->arena, longer, sign);
  append(n->arena, longer, more);
  return longer;
}

static Node *equal_to(Narrator *n, Node *chain, Node *more) {
  return extended(n, chain, text_node(n->arena, NBSP "= "), more);
}

static Node *with_value(Narrator *n, Node *chain, Stones value) {
  return equal_to(n, chain, styled(n->arena, STYLE_FORMULA, number(n, value)));
}

static Node *times(Narrator *n, Node *left, Node *right) {
  return styled(n->arena, STYLE_FORMULA, extended(n, left, SAY(n, "formula.times"), right));
}

Node *product_formula(Narrator *n, Numbers factors, Stones value) {
  Node *formula = joined(n, factors, "formula.times");
  append(n->arena, formula, text_node(n->arena, " = "));
  append(n->arena, formula, number(n, value));
  return formula;
}

static Node *as_powers(Narrator *n, Stones value) {
  Numbers powers = powers_of_two_in(n->arena, value);
  Node *sum = joined(n, powers, "formula.xor");
  return powers.count > 1 ? in_brackets(n, sum) : sum;
}

static Node *all_pairs(Narrator *n, const Multiplication *own) {
  Numbers firsts = powers_of_two_in(n->arena, own->a), seconds = powers_of_two_in(n->arena, own->b);
  Node *sum = NULL;
  EACH (first, firsts)
    EACH (second, seconds) {
      Node *pair = in_brackets(n, pair_node(n, *first, *second));
      sum = sum ? extended(n, sum, SAY(n, "formula.xor"), pair) : pair;
    }
  return sum;
}

static Node *as_fermat_powers(Narrator *n, Stones power, const char *sign) {
  Numbers powers = powers_of_two_in(n->arena, (Stones)__builtin_ctzll(power));
  EACH (exponent, powers)
    *exponent = (Stones)1 << *exponent;
  return joined(n, powers, sign);
}

// What stands between the product and its value.
static Node *with_working(Narrator *n, Node *chain, const Multiplication *own) {
  Stones shared = own->shared;
  switch (own->rule) {
  case BY_ZERO_OR_ONE: break;
  case BY_LARGER_POWER:
    return equal_to(n, chain, joined(n, (Numbers){(Stones[]){own->a, own->b}, 2}, "formula.dot"));
  case BY_SQUARE: return equal_to(n, chain, SAY(n, "formula.half_more", NUMBER("power", own->a)));
  case BY_OTHER_POWERS:
    chain = equal_to(n, chain, as_fermat_powers(n, own->value, "formula.times"));
    return equal_to(n, chain, as_fermat_powers(n, own->value, "formula.dot"));
  case BY_SHARED_POWER: {
    Stones a = own->a / shared, b = own->b / shared;
    Node *rest = a == 1 || b == 1 ? number(n, a * b) : in_brackets(n, pair_node(n, a, b));
    chain = equal_to(n, chain, times(n, in_brackets(n, pair_node(n, shared, shared)), rest));
    return equal_to(n, chain, pair_node(n, shared + shared / 2, own->rest));
  }
  case BY_DISTRIBUTING:
    chain = equal_to(n, chain, times(n, as_powers(n, own->a), as_powers(n, own->b)));
    if (own->terms.count <= PAIRS_WRITTEN)
      chain = equal_to(n, chain, all_pairs(n, own));
    if (own->terms.count <= TERMS_WRITTEN)
      chain = equal_to(n, chain, joined(n, own->terms, "formula.xor"));
    break;
  }
  return chain;
}

// Each stage has its line, where one formula would run on over several.
static void tell_in_stages(Narrator *n, const Step *step, const Multiplication *own) {
  TELL(n, NULL, "product.stages", CONTENT("formula", pair_node(n, own->a, own->b)));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  Node *powers = times(n, as_powers(n, own->a), as_powers(n, own->b));
  Node *sum = joined(n, own->terms, "formula.xor");
  begin_item(n, list, "");
  TELL(n, step, "product.powers", CONTENT("formula", powers));
  begin_item(n, list, "");
  TELL(n, step, "product.pairs", CONTENT("formula", all_pairs(n, own)));
  begin_item(n, list, "");
  TELL(n, step, "product.terms", CONTENT("formula", with_value(n, sum, own->value)));
}

static void tell_multiplications(Narrator *n) {
  Node *list = NULL;
  bool has_old = false;
  begin_slide(n, "");
  subheading(n, n->trace->product->kind == PRODUCT_WITH_X ? "heading.check" : "heading.working");
  EACH_STEP (step, n->trace, STEP_MULTIPLICATION) {
    const Multiplication *own = step->multiplication;
    Node *chain = with_working(n, pair_node(n, own->a, own->b), own);
    Slot formula = CONTENT("formula", with_value(n, chain, own->value));
    if (own->is_asked) {
      begin_slide(n, "");
      if (list && n->trace->product->is_abridged)
        ASIDE(n, NULL, "product.abridged");
      if (has_old)
        ASIDE(n, NULL, list ? "product.others_above" : "product.above");
      if (own->rule != BY_DISTRIBUTING)
        TELL(n, step, "product.asked", formula);
      else if (own->terms.count > PAIRS_IN_LINE && own->terms.count <= PAIRS_WRITTEN)
        tell_in_stages(n, step, own);
      else
        TELL(n, step, "product.distribute", formula);
      list = NULL;
      has_old = false;
    } else if (!is_brief(n)) {
      if (!is_news(n, arena_format(n->arena, "product of %s and %s", decimal(own->a).digits,
                                   decimal(own->b).digits))) {
        has_old = true;
        continue;
      }
      if (!list) {
        TELL(n, NULL, "product.needed");
        list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
      }
      begin_item(n, list, "");
      TELL(n, step, "product.item", formula);
    }
  }
}

static void tell_rules(Narrator *n) {
  begin_slide(n, "");
  if (!is_brief(n))
    tell_once(n, NULL, "product.rules");
}

static Node *with_unknown(Narrator *n, const Product *product) {
  Node *known = number(n, product->factors.items[!product->unknown]), *x = variable(n, "x");
  Node *left = product->unknown ? times(n, known, x) : times(n, x, known);
  return styled(n->arena, STYLE_FORMULA, equal_to(n, left, number(n, product->stated)));
}

static Node *multiple_table(Narrator *n, const Product *product, Stones known) {
  size_t count = product->products.count;
  size_t columns = count <= EQUATION_COLUMNS ? count : EQUATION_COLUMNS / 2;
  Node *table = table_of_columns(n, "l", "c", columns);
  for (size_t first = 0; first < count; first += columns) {
    Node *powers = ADD_ROW(n->arena, table, variable(n, "m"));
    Node *multiples = ADD_ROW(n->arena, table, times(n, number(n, known), variable(n, "m")));
    powers->row.is_heading = first > 0;
    for (size_t i = first; i < first + columns; i++) {
      add_cell(n->arena, powers, number(n, (Stones)1 << i));
      add_result(n, multiples, number(n, product->products.items[i]));
    }
  }
  return table;
}

static void tell_equation(Narrator *n, const Step *step, const Product *product) {
  Stones x = product->factors.items[product->unknown];
  Stones known = product->factors.items[!product->unknown];
  Numbers powers = powers_of_two_in(n->arena, x), chosen = {0};
  EACH (power, powers)
    PUSH(n->arena, chosen, product->products.items[__builtin_ctzll(*power)]);
  tell_rules(n);
  begin_slide(n, "");
  TELL(n, step, "product.linear", NUMBER("known", known),
       NUMBER("bound", (Stones)1 << product->products.count));
  add_exhibit(n, multiple_table(n, product, known));
  begin_slide(n, "");
  TELL(n, step, "product.chosen", NUMBER("n", chosen.count), NUMBER("result", product->stated),
       CONTENT("sum", joined(n, chosen, "formula.xor")),
       CONTENT("powers", joined(n, powers, "formula.xor")), NUMBER("x", x));
  begin_slide(n, "");
  show_exhibit(n, NULL);
  if (!is_brief(n))
    tell_multiplications(n);
  begin_slide(n, "");
  begin_section(n, ROLE_RESULT);
  TELL(n, step, "product.solution", NUMBER("x", x));
}

Node *product_table(Narrator *n) {
  const Product *product = n->trace->product;
  size_t side = (size_t)*product->factors.items + 1;
  Node *tables = node_new(n->arena, (Node){.kind = NODE_SECTION});
  for (size_t first = 0; first < side; first += TABLE_COLUMNS) {
    size_t end = first + TABLE_COLUMNS < side ? first + TABLE_COLUMNS : side;
    Node *table = append(n->arena, tables, table_of_columns(n, "l", "c", end - first));
    Node *row = ADD_ROW(n->arena, table, text_node(n->arena, "⊗"));
    for (size_t b = first; b < end; b++)
      add_cell(n->arena, row, number(n, b));
    for (size_t a = 0; a < side; a++) {
      row = ADD_ROW(n->arena, table, styled(n->arena, STYLE_STRONG, number(n, a)));
      for (size_t b = first; b < end; b++)
        add_result(n, row, number(n, product->products.items[a * side + b]));
    }
  }
  return tables->children.count == 1 ? tables->children.items[0] : tables;
}

static Node *title_of(Narrator *n, const Product *product) {
  if (product->kind == PRODUCT_TABLE)
    return SAY(n, "title.products");
  if (product->kind == PRODUCT_WITH_X)
    return SAY(n, "title.product_equation", CONTENT("formula", with_unknown(n, product)));
  return SAY(n, "title.product", CONTENT("formula", joined(n, product->factors, "formula.times")));
}

static void tell_result(Narrator *n, const Step *step, const Product *product) {
  begin_slide(n, "");
  begin_section(n, ROLE_RESULT);
  if (product->kind == PRODUCT_CLAIMED)
    TELL(n, step, n->trace->holds ? "claim.holds" : "claim.fails");
  TELL(n, step, "product.value", NUMBER("value", product->value));
}

Document *tell_product(Narrator *n, DocumentKind kind) {
  const Product *product = n->trace->product;
  const Step *step = first_step(n->trace, STEP_PRODUCT);
  Document *document = begin_document(n, kind, ROLE_WALKTHROUGH, title_of(n, product));
  switch (product->kind) {
  case PRODUCT_WITH_X: tell_equation(n, step, product); break;
  case PRODUCT_TABLE:
    tell_rules(n);
    begin_slide(n, "");
    TELL(n, step, "product.table", NUMBER("size", *product->factors.items));
    add_exhibit(n, product_table(n));
    break;
  case PRODUCT_CLAIMED:
    begin_section(n, ROLE_STATEMENT);
    tell(n, step,
         SAY(n, "claim.sum",
             CONTENT("formula", product_formula(n, product->factors, product->stated))));
    tell_result(n, step, product);
    tell_rules(n);
    tell_multiplications(n);
    break;
  case PRODUCT_ASKED:
    tell_rules(n);
    tell_multiplications(n);
    tell_result(n, step, product);
    break;
  }
  return document;
}
