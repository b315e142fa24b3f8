#include "narrate/any/pictures.h"

#include "doc/plain.h"
#include "narrate/any/phrases.h"
#include "narrate/figures.h"

Moves just_move(const Move *move) {
  return (Moves){(Move *)move, move != NULL};
}

static void add_sentence(Narrator *n, Node *caption, Node *sentence) {
  if (caption->children.count)
    append(n->arena, caption, text_node(n->arena, " "));
  append(n->arena, caption, sentence);
}

static Node *with_caption(Node *figure, const Canvas *canvas, const Game *game, Moves moves) {
  Narrator *n = canvas->n;
  Node *caption = styled(n->arena, STYLE_NONE, NULL);
  if (moves.count > 1 && !canvas->has_all_moves) {
    figure->figure.own_caption = plain_text(n->arena, SAY(n, "picture.first_move"));
    add_sentence(n, caption, SAY(n, "picture.first_move"));
  }
  if (canvas->has_axes)
    add_sentence(n, caption,
                 SAY(n, "chart.axes", CONTENT("first", look_of(game)->number_name(n, game, 0)),
                     CONTENT("second", look_of(game)->number_name(n, game, 1))));
  if (canvas->legend)
    add_sentence(n, caption, SAY(n, canvas->legend));
  if (caption->children.count)
    figure->figure.caption = plain_text(n->arena, caption);
  return figure;
}

static Node *size_of(Narrator *n, State state, const Move *move) {
  if (!stands_apart(state.game))
    return text_node(n->arena, "");
  if (!move || !is_heap(state))
    return state_node(n, state);
  return SAY(n, "figure.change", NUMBER("from", move->from), CONTENT("to", option_node(n, *move)));
}

// Like heaps are known by their sizes and their order.
static Node *note_of(Narrator *n, Position position, size_t heap) {
  const Game *game = state_at(position, heap).game;
  if (sole_game(position) && stands_apart(game))
    return NULL;
  const char *key = key_for_noun(n->arena, "heap.label", noun_of(position));
  Node *label = SAY(n, key, NUMBER("n", heap + 1));
  if (sole_game(position))
    return label;
  return SAY(n, "games.labelled", CONTENT("label", label), CONTENT("game", game_name(n, game)));
}

static Node *figure_of_sum(Narrator *n, Position position, Moves moves, Node *description) {
  Row rows[FEW_HEAPS];
  Canvas moved = new_canvas(n);
  size_t count = state_count(position);
  for (size_t heap = 0; heap < count; heap++) {
    State state = state_at(position, heap);
    const Move *own = moves.count && moves.items->heap == heap ? moves.items : NULL;
    Canvas canvas = new_canvas(n);
    if (!look_of(state.game)->draw(&canvas, &(Scene){{&state, 1}, just_move(own)}))
      return NULL;
    if (own || (!moves.count && canvas.legend))
      moved.legend = canvas.legend;
    rows[heap] = (Row){canvas.figure, size_of(n, state, own), note_of(n, position, heap), own};
  }
  return with_caption(rows_figure(n, rows, count, description, NULL), &moved, NULL, moves);
}

bool is_one_figure(Position position) {
  const Game *game = sole_game(position);
  return is_lone_board(position) || (game && game->network);
}

Node *position_figure(Narrator *n, Position position, Moves moves) {
  if (!wants_figures(n) || !state_count(position) || state_count(position) > FEW_HEAPS ||
      (!has_board(position) && !census_of(position).stones))
    return NULL;
  Position shown = moves.count ? after_move(n->arena, position, *moves.items) : position;
  Node *description = SAY(n, "picture.position", CONTENT("position", position_node(n, shown)));
  if (moves.count)
    description = SAY(n, "figure.moved",
                      CONTENT("move", move_words(n, VOICE_INFINITIVE, position, *moves.items)),
                      CONTENT("state", description));
  const Game *game = sole_game(position);
  if (!is_one_figure(position))
    return figure_of_sum(n, position, moves, description);
  Canvas canvas = new_canvas(n);
  if (!look_of(game)->draw(&canvas, &(Scene){position.states, moves}))
    return NULL;
  return with_caption(finish_figure(&canvas, description, NULL), &canvas, game, moves);
}

void stage_board(Narrator *n, State board) {
  if (has_slides(n))
    stage_exhibit(
        n, position_figure(n, sum_of(n->arena, (States){&board, 1}, RULE_NORMAL), (Moves){0}));
}

Node *show_position(Narrator *n, Position position, Moves moves, bool on_paper) {
  if (!on_paper && !has_slides(n))
    return NULL;
  Node *figure = position_figure(n, position, moves);
  if (figure)
    return on_paper ? offer_position(n, figure, position, moves.count) : stage_exhibit(n, figure);
  Node *text = moves.count ? position_after(n, position, *moves.items) : position_node(n, position);
  return stage_exhibit(n, large_type(n, text));
}
