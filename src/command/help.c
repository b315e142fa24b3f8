#include "command/help.h"

#include "command/verbs.h"
#include "games/table.h"
#include "notation/game_name.h"

#include <string.h>

enum { LINE_WIDTH = 80 };

static const char common[] =
    "\n"
    "Common options:\n"
    "  -f, --format NAME  text (default), html, markdown, json, latex, pdf or svg\n"
    "  -o, --output FILE  write there; the extension picks the format\n"
    "  -l, --lang CODE    cs (default) or en\n"
    "  --misere           whoever takes the last stone loses\n"
    "  --detail LEVEL     brief, normal (default) or full\n"
    "  --known LIST       not to explain: rules, binary, nim-sum, nim, positions, mex,\n"
    "                     grundy, a game's name, or all\n"
    "  --only LIST        pieces: position, rules, table, figure, answer; of a theory\n"
    "                     also terms, statement, proof, example\n"
    "  --blank            a table or figure with its results left to fill in\n"
    "  --title TEXT       the document's title\n"
    "  --id NAME          in a lesson: an id to refer to, such as thm-bouton\n"
    "  --slides           slides, as a PDF, LaTeX (Beamer) or HTML\n"
    "  --fragment         the body alone, for a page or LaTeX document of your own\n"
    "  --templates DIR    your custom.css, custom.tex, wording or whole templates\n"
    "  -h, --help         this text\n"
    "  --version          the version\n"
    "\n"
    "Exit status: 0 done, 1 a claim is false, 2 bad input or a failed write.\n";

static void put_overview(Buffer *help) {
  put(help, "marienbad explains Nim and Nim-type games step by step, in Czech or English.\n"
            "\n"
            "Usage:\n");
  for (Verb verb = 0; verb < NUMBER_OF_VERBS; verb++)
    put(help, verbs[verb].summary);
  put(help, "\n"
            "Examples:\n"
            "  marienbad 1 5 7\n"
            "  marienbad '(3,3,2)' -l en -o example.html\n"
            "  marienbad check 3 3 2 to 1 3 2\n"
            "  marienbad take=1,3,4 100\n"
            "\n"
            "'marienbad COMMAND --help' has each command's options and examples.\n");
}

static void put_games(Buffer *help) {
  size_t line = help->size;
  put(help, "  take=1,3,4");
  for (const Game *const *game = games + 1; *game; game++) {
    const char *name = example_name(help->arena, (*game)->name);
    bool fits = help->size - line + strlen(name) + strlen(", ,") <= LINE_WIDTH;
    line = fits ? line : help->size + strlen(",\n");
    put_format(help, fits ? ", %s" : ",\n  %s", name);
  }
}

const char *help_text(Arena *arena, const Command *command) {
  Buffer help = {.arena = arena};
  Span rest = span_of(NULL, command->verb_is_named ? verbs[command->verb].help : "");
  if (!command->verb_is_named)
    put_overview(&help);
  while (*rest.at)
    if (skip_text(&rest, "{games}"))
      put_games(&help);
    else
      put_char(&help, *rest.at++);
  put(&help, common);
  return help.data;
}
