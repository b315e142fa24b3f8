#include "command/verbs.h"

#include "command/documents.h"
#include "command/exercises.h"
#include "command/widgets.h"

const VerbRow verbs[NUMBER_OF_VERBS] = {
    [VERB_EXPLAIN] =
        {"explain", explain_document, true,
         "  marienbad [explain] POSITION          one worked example\n"
         "  marienbad explain --from FILE         a handout of every position in FILE\n",
         "Usage: marienbad [explain] POSITION\n"
         "       marienbad explain --from FILE\n"
         "\n"
         "Explains who wins a position, with which moves, and why. A position is written\n"
         "as 1 5 7, '(1,5,7)' or, in binary, '(1,101,111)2'. For another game, put its\n"
         "name first, and join different games with +:\n"
         "\n"
         "{games}\n"
         "\n"
         "  --from FILE        a handout of the positions in a text, CSV, .xlsx or JSON\n"
         "                     file; - is standard input\n"
         "  --columns A,B,C    the headers of the columns that hold heaps\n"
         "  --encoding NAME    of files that are not UTF-8, such as ISO-8859-2\n"
         "\n"
         "Examples:\n"
         "  marienbad explain 1 3 5 7 --misere\n"
         "  marienbad take=1-3 9 + kayles 10 + nim 14\n"
         "  marienbad turtles THTTH\n"
         "  marienbad 'hackenbush={0-a, a-b, a-c, b-c, 0-d}'\n"
         "  marienbad 6 times 21\n"
         "  marienbad 'moves={n -> n - 1; n -> n / 2}' 1000\n"
         "  marienbad explain --from positions.csv -o handout.html\n"},
    [VERB_THEORY] =
        {"theory", theory_document, true,
         "  marienbad theory TOPIC [POSITION]     a definition or a theorem, with its proof\n",
         "Usage: marienbad theory TOPIC [POSITION]\n"
         "\n"
         "States and proves a result, and illustrates it on a position. The topics are\n"
         "rules, lemma, theorem and misere for Nim; positions and grundy for any game;\n"
         "period for subtraction games; and wythoff, fibonacci, chomp, moore, coins,\n"
         "mock-turtles, ruler, tartan and hackenbush for those games.\n"
         "\n"
         "Examples:\n"
         "  marienbad theory lemma\n"
         "  marienbad theory theorem 3 4 5 -o theorem.tex\n"},
    [VERB_GAME] = {"game", game_document, true,
                   "  marienbad game POSITION [to POSITION]...\n"
                   "                                        a whole game, move by move\n",
                   "Usage: marienbad game POSITION [to POSITION]...\n"
                   "\n"
                   "Annotates the given moves, then plays best moves to the last stone.\n"
                   "\n"
                   "Examples:\n"
                   "  marienbad game 1 3 5 7\n"
                   "  marienbad game '(3,5,1,8,7) -> (3,5,1,8,2)'\n"},
    [VERB_TREE] = {"tree", tree_document, true,
                   "  marienbad tree POSITION --add N       what adding N stones can lead to\n",
                   "Usage: marienbad tree POSITION --add N\n"
                   "\n"
                   "Shows every position that adding stones one at a time can lead to.\n"
                   "\n"
                   "  --add N            how many stones to add (3)\n"
                   "\n"
                   "Examples:\n"
                   "  marienbad tree 1 --add 5 -o tree.html\n"},
    [VERB_CHECK] = {"check", check_document, true,
                    "  marienbad check CLAIM                 is it true, and why\n",
                    "Usage: marienbad check CLAIM\n"
                    "\n"
                    "Judges a winning move, a winner, a sum, a product, or a claim about every\n"
                    "position. The exit status is 1 if it is false.\n"
                    "\n"
                    "  --max N            how far to check a claim about every position\n"
                    "\n"
                    "Examples:\n"
                    "  marienbad check 3 3 2 to 1 3 2\n"
                    "  marienbad check '(1,3,5,7) second'\n"
                    "  marienbad check 1 xor 5 xor 7 = 3\n"
                    "  marienbad check take=1-3 'P(n) iff n mod 4 = 0'\n"},
    [VERB_VALUES] = {"values", values_document, true,
                     "  marienbad values GAME --max N         Grundy values and their period\n",
                     "Usage: marienbad values GAME\n"
                     "\n"
                     "Tabulates a game's Grundy values, and proves their period where it can.\n"
                     "With --misere it gives the row of P and N.\n"
                     "\n"
                     "  --max N            the largest heap in the table (20)\n"
                     "\n"
                     "Examples:\n"
                     "  marienbad values dawson --max 40\n"
                     "  marienbad values times\n"},
    [VERB_GAMES] =
        {"games", games_document, true,
         "  marienbad games                       every game, with its rule and an example\n",
         "Usage: marienbad games\n"
         "\n"
         "Lists every game with its rule, and a position as it is typed.\n"
         "\n"
         "Examples:\n"
         "  marienbad games -l en\n"},
    [VERB_GRAPH] =
        {"graph", graph_document, true,
         "  marienbad graph POSITION              the graph of moves, labelled P and N\n",
         "Usage: marienbad graph POSITION\n"
         "\n"
         "Draws the graph of moves, and labels it P and N backwards from the end.\n"
         "\n"
         "Examples:\n"
         "  marienbad graph 2 2 -o graph.html\n"
         "  marienbad graph kayles 4 --misere\n"},
    [VERB_FIND] = {"find", find_document, true,
                   "  marienbad find 5 9 x                  the missing heap or operand\n",
                   "Usage: marienbad find PUZZLE\n"
                   "\n"
                   "Finds the heap x that makes a position lost, or the operand x of an equation.\n"
                   "\n"
                   "Examples:\n"
                   "  marienbad find 5 9 x\n"
                   "  marienbad find 38 xor x = 25\n"
                   "  marienbad find 14 times x = 15\n"},
    [VERB_PLAY] =
        {"play", play_document, false,
         "  marienbad play POSITION               play in the terminal or on a page\n",
         "Usage: marienbad play POSITION\n"
         "\n"
         "Plays against a perfect opponent. Type a heap's number and how many stones to\n"
         "take; in other games, the position after the move. You can also type hint, why,\n"
         "undo or quit. As HTML it is a playable page.\n"
         "\n"
         "  --second           the opponent starts\n"
         "\n"
         "Examples:\n"
         "  marienbad play 3 5 1 8 7\n"
         "  marienbad play 1 3 5 7 --misere --second -o game.html\n"},
    [VERB_EXERCISES] =
        {"exercises", NULL, false, "  marienbad exercises [OPTIONS]         a sheet and its key\n",
         "Usage: marienbad exercises [GAME [+ GAME]... | POSITION] [OPTIONS]\n"
         "\n"
         "Makes exercise sheets and their key, or with -f moodle a question bank.\n"
         "\n"
         "  --ask KIND,...     of moves, sum, count, find, mistake and values (moves)\n"
         "  --points N         what each exercise is worth\n"
         "  --space LENGTH     room to write under each, such as 4cm\n"
         "  --no-figure        tasks without their pictures\n"
         "  --from FILE        your own positions, in place of chosen ones\n"
         "  --columns A,B,C    the headers of the columns that hold heaps\n"
         "  --count N          exercises on a sheet (8)\n"
         "  --heaps A-B        heaps in a position (3-4)\n"
         "  --min N            the smallest heap (1)\n"
         "  --max N            the largest heap (15)\n"
         "  --mix TYPE=N,...   how many of zero, single, several, trap and endgame\n"
         "  --seed TEXT        the same seed gives the same sheets\n"
         "  --variants N       groups A, B, C and so on\n"
         "  --roster FILE      a sheet for each student in a CSV or .xlsx file\n"
         "  --distinct         no two sheets share a position\n"
         "  --id-column NAME   the roster's column of ids\n"
         "  --encoding NAME    of files that are not UTF-8, such as ISO-8859-2\n"
         "  --key FILE         also write the key; with --detail brief, only for marking\n"
         "  --answers HOW      in a lesson only: folded or none (none)\n"
         "\n"
         "Examples:\n"
         "  marienbad exercises --variants 4 -o sheets.html --key key.html\n"
         "  marienbad exercises --count 40 --seed autumn -f moodle -o quiz.xml\n"},
    [VERB_EXPLORE] =
        {"explore", explore_page, false,
         "  marienbad explore [POSITION]          a page that explains what a student types\n",
         "Usage: marienbad explore [POSITION]\n"
         "\n"
         "Makes a page on which a student types any position or claim and gets its\n"
         "walkthrough. It opens on POSITION, which other formats explain.\n"
         "\n"
         "Examples:\n"
         "  marienbad explore -o explore.html\n"
         "  marienbad explore kayles 1 11 -l en -o kayles.html\n"},
    [VERB_PRACTICE] =
        {"practice", practice_page, false,
         "  marienbad practice [OPTIONS]          a page of tasks that it marks itself\n",
         "Usage: marienbad practice [GAME [+ GAME]...] [OPTIONS]\n"
         "\n"
         "Makes a page that sets tasks without end, marks the answers and says what went\n"
         "wrong. Other formats give one sheet of such tasks.\n"
         "\n"
         "--ask, --count, --heaps, --min, --max, --mix and --seed work as in 'exercises'.\n"
         "\n"
         "Examples:\n"
         "  marienbad practice --ask moves,sum,mistake -o practice.html\n"
         "  marienbad practice take=1,3,4 --heaps 1 -o take.html\n"},
    [VERB_BUILD] =
        {"build", NULL, false,
         "  marienbad build LESSON|FOLDER -o OUT  a handout or a site from Markdown\n",
         "Usage: marienbad build LESSON|FOLDER -o OUT\n"
         "\n"
         "Turns a Markdown lesson into a handout, or a folder of them into a website (with\n"
         "-f markdown, into pages for Hugo or MkDocs) or into one PDF with contents. Every\n"
         "claim in them is verified.\n"
         "\n"
         "  --watch            build again after each change, until interrupted\n"
         "  --strict           a warning fails the build, and nothing is written\n"
         "  --encoding NAME    of files that are not UTF-8, such as ISO-8859-2\n"
         "  --root DIR         the folder that lessons may read, and where /a.png starts\n"
         "  --with slides,pdf  each lesson of a site also gets these\n"
         "  --json-links       a site's pages link to their JSON\n"
         "\n"
         "A lesson with points is an exam, unless its front matter has 'solutions: true' or\n"
         "'solutions: false'; a course leaves it out. It gives papers, as any lesson does with\n"
         "--variants, --roster, --id-column, --distinct, --seed or --key, which work as in\n"
         "'exercises'. Solutions are only in the --key.\n"
         "\n"
         "Examples:\n"
         "  marienbad build lesson.md -o handout.html\n"
         "  marienbad build lesson.md --slides -o slides.html\n"
         "  marienbad build course -o notes.tex\n"
         "  marienbad build course -o site\n"},
    [VERB_LATEX] =
        {"latex", NULL, false,
         "  marienbad latex NOTES.tex             the answers for \\usepackage{marienbad}\n",
         "Usage: marienbad latex NOTES.tex\n"
         "\n"
         "Answers each \\marienbad{...} and \\marienbadspan{...} of a LaTeX document. Run it\n"
         "between two runs of LaTeX: it reads NOTES.mbq, and writes NOTES.mba and\n"
         "marienbad.mba. For Overleaf, upload both. Of the common options, it needs only\n"
         "--templates; the others belong to the package, or in a request.\n"
         "\n"
         "Examples:\n"
         "  pdflatex notes && marienbad latex notes.tex && pdflatex notes\n"},
    [VERB_ANSWER] =
        {"answer", NULL, false,
         "  marienbad answer -f FORMAT            what marienbad.lua runs for pandoc\n",
         "Usage: marienbad answer -f html|latex|markdown\n"
         "\n"
         "Reads a document's front matter, boxes, blocks and spans from standard input, and\n"
         "prints answers. It serves the filter for pandoc and Quarto, and changes with it.\n"
         "\n"
         "  --root DIR         the folder that the document may read\n"
         "\n"
         "Examples:\n"
         "  pandoc -L marienbad.lua lesson.md -o lesson.docx\n"},
};

bool run_verb(const Command *command, Setting *setting, Outcome *outcome) {
  *outcome = (Outcome){0};
  if (!apply_options(command, setting))
    return false;
  if (command->verb == VERB_EXERCISES)
    return run_exercises(command, setting, outcome);
  outcome->document = verbs[command->verb].document(command, setting);
  return outcome->document != NULL;
}
