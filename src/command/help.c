#include "command/help.h"

static const char overview[] =
    "marienbad explains the game of Nim step by step, in Czech or English.\n"
    "\n"
    "Usage:\n"
    "  marienbad [explain] POSITION          one worked example\n"
    "  marienbad explain --from FILE         a handout of every position in FILE\n"
    "  marienbad theory TOPIC [POSITION]     rules, lemma, theorem or misere\n"
    "  marienbad game POSITION [to POSITION]...\n"
    "                                        a whole game, move by move\n"
    "  marienbad tree POSITION --add N       what adding N stones can lead to\n"
    "  marienbad check CLAIM                 is it true, and why\n"
    "  marienbad play POSITION               play in the terminal or on a page\n"
    "  marienbad exercises [OPTIONS]         a sheet and its key\n"
    "  marienbad build LESSON|FOLDER -o OUT  a handout or a site from Markdown\n"
    "\n"
    "Examples:\n"
    "  marienbad 1 5 7\n"
    "  marienbad '(3,3,2)' -l en -o example.html\n"
    "  marienbad check 3 3 2 to 1 3 2\n"
    "\n"
    "'marienbad COMMAND --help' has each command's options and examples.\n";

static const char *const commands[NUMBER_OF_VERBS] = {
    [VERB_EXPLAIN] =
        "Usage: marienbad [explain] POSITION\n"
        "       marienbad explain --from FILE\n"
        "\n"
        "Explains who wins a position, with which moves, and why. A position is written\n"
        "as 1 5 7, '(1,5,7)' or, in binary, '(1,101,111)2'.\n"
        "\n"
        "  --from FILE        a handout of the positions in a text, CSV or JSON file;\n"
        "                     - is standard input\n"
        "\n"
        "Examples:\n"
        "  marienbad explain 1 3 5 7 --misere\n"
        "  marienbad explain --from positions.csv -o handout.html\n",
    [VERB_THEORY] = "Usage: marienbad theory rules|lemma|theorem|misere [POSITION]\n"
                    "\n"
                    "States and proves a result, and illustrates it on a position.\n"
                    "\n"
                    "Examples:\n"
                    "  marienbad theory lemma\n"
                    "  marienbad theory theorem 3 4 5 -o theorem.tex\n",
    [VERB_GAME] = "Usage: marienbad game POSITION [to POSITION]...\n"
                  "\n"
                  "Annotates the given moves, then plays best moves to the last stone.\n"
                  "\n"
                  "Examples:\n"
                  "  marienbad game 1 3 5 7\n"
                  "  marienbad game '(3,5,1,8,7) -> (3,5,1,8,2)'\n",
    [VERB_TREE] = "Usage: marienbad tree POSITION --add N\n"
                  "\n"
                  "Shows every position that adding stones one at a time can lead to.\n"
                  "\n"
                  "  --add N            how many stones to add (3)\n"
                  "\n"
                  "Examples:\n"
                  "  marienbad tree 1 --add 5 -o tree.html\n",
    [VERB_CHECK] =
        "Usage: marienbad check CLAIM\n"
        "\n"
        "Judges a winning move, a winner or a sum. The exit status is 1 if it is false.\n"
        "\n"
        "Examples:\n"
        "  marienbad check 3 3 2 to 1 3 2\n"
        "  marienbad check '(1,3,5,7) second'\n"
        "  marienbad check 1 xor 5 xor 7 = 3\n",
    [VERB_PLAY] = "Usage: marienbad play POSITION\n"
                  "\n"
                  "Plays against a perfect opponent. Type a heap's number and how many stones to\n"
                  "take, or hint, why, undo or quit. As HTML it is a playable page.\n"
                  "\n"
                  "  --second           the opponent starts\n"
                  "\n"
                  "Examples:\n"
                  "  marienbad play 3 5 1 8 7\n"
                  "  marienbad play 1 3 5 7 --misere --second -o game.html\n",
    [VERB_EXERCISES] = "Usage: marienbad exercises [OPTIONS]\n"
                       "\n"
                       "Makes exercise sheets and their key, or with -f moodle a question bank.\n"
                       "\n"
                       "  --count N          exercises on a sheet (8)\n"
                       "  --heaps A-B        heaps in a position (3-4)\n"
                       "  --max N            the largest heap (15)\n"
                       "  --mix TYPE=N,...   how many of zero, single, several, trap and endgame\n"
                       "  --seed TEXT        the same seed gives the same sheets\n"
                       "  --variants N       groups A, B, C and so on\n"
                       "  --roster FILE      a sheet for each student in a CSV file\n"
                       "  --id-column NAME   the roster's column of ids\n"
                       "  --key FILE         also write the key there\n"
                       "  --answers HOW      in a lesson only: folded or none (none)\n"
                       "\n"
                       "Examples:\n"
                       "  marienbad exercises --variants 4 -o sheets.html --key key.html\n"
                       "  marienbad exercises --count 40 --seed autumn -f moodle -o quiz.xml\n",
    [VERB_BUILD] =
        "Usage: marienbad build LESSON|FOLDER -o OUT\n"
        "\n"
        "Turns a Markdown lesson into a handout, or a folder of them into a website (with\n"
        "-f markdown, into pages for Hugo or MkDocs). Every claim in them is verified.\n"
        "\n"
        "Examples:\n"
        "  marienbad build lesson.md -o handout.html\n"
        "  marienbad build course -o site\n",
};

static const char common[] =
    "\n"
    "Options of every command:\n"
    "  -f, --format NAME  text (default), html, markdown, json, latex or pdf\n"
    "  -o, --output FILE  write there; the extension picks the format\n"
    "  -l, --lang CODE    cs (default) or en\n"
    "  --misere           whoever takes the last stone loses\n"
    "  --detail LEVEL     brief, normal (default) or full\n"
    "  --title TEXT       the document's title\n"
    "  --fragment         the body alone, for a page or LaTeX document of your own\n"
    "  --templates DIR    files there replace the built-in templates and wording\n"
    "  -h, --help         this text\n"
    "  --version          the version\n"
    "\n"
    "Exit status: 0 done, 1 a claim is false, 2 bad input or a failed write.\n";

const char *help_text(Arena *arena, const Command *command) {
  return arena_format(arena, "%s%s", command->verb_is_named ? commands[command->verb] : overview,
                      common);
}
