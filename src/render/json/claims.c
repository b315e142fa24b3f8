#include "render/json/claims.h"

#include "notation/law.h"
#include "notation/write.h"

static cJSON *typed_json(Arena *arena, Position position) {
  return position.states.count ? cJSON_CreateString(typed_position(arena, as_solved(position)))
                               : cJSON_CreateNull();
}

void add_audit(Arena *arena, cJSON *object, const Audit *audit) {
  add_string(object, "claim", law_text(arena, &audit->law));
  add_bool(object, "holds", audit->holds);
  add_value(object, "counterexample",
            typed_json(arena, audit->holds ? (Position){0} : audit->position));
  add_integer(object, "checked_up_to", audit->checked_up_to);
  add_bool(object, "proved", audit->proof != ONLY_CHECKED);
}

void add_law_case(Arena *arena, cJSON *object, const LawCase *example) {
  static const char *const names[] = {"ends", "from_p", "from_n", "mex", "outside"};
  add_string(object, "part", names[example->kind]);
  add_value(object, "example", typed_json(arena, example->position));
  cJSON *positions = add_array(object, "positions");
  EACH (position, example->others)
    push_value(positions, typed_json(arena, *position));
}

static void add_table(cJSON *object, const Product *product) {
  size_t side = (size_t)*product->factors.items + 1;
  add_string(object, "game", "times");
  cJSON *rows = add_array(object, "values");
  for (size_t a = 0; a < side; a++) {
    cJSON *row = push_value(rows, cJSON_CreateArray());
    for (size_t b = 0; b < side; b++)
      push_value(row, json_integer(product->products.items[a * side + b]));
  }
  add_value(object, "period", cJSON_CreateNull());
  add_value(object, "preperiod", cJSON_CreateNull());
  add_value(object, "pattern", cJSON_CreateNull());
}

void add_product(cJSON *object, const Trace *trace) {
  const Product *product = trace->product;
  if (product->kind == PRODUCT_TABLE) {
    add_table(object, product);
    return;
  }
  add_numbers(object, "factors", product->factors.items, product->factors.count);
  add_integer(object, "value", product->value);
  if (product->kind == PRODUCT_CLAIMED)
    add_bool(object, "holds", trace->holds);
  if (product->kind == PRODUCT_WITH_X) {
    add_numbers(object, "known", &product->factors.items[!product->unknown], 1);
    add_integer(object, "result", product->stated);
    add_integer(object, "x", product->factors.items[product->unknown]);
  }
}

void add_multiplication(cJSON *object, const Multiplication *multiplication) {
  add_numbers(object, "factors", (Stones[]){multiplication->a, multiplication->b}, 2);
  add_integer(object, "value", multiplication->value);
}
