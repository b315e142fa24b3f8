#include "import/list.h"
#include "import/roster.h"
#include "notation/claim.h"
#include "notation/position.h"
#include "notation/sum.h"
#include "oracle.h"

#include <string.h>

typedef struct {
  const char *input;
  const char *expected; // the result, or "!" and a part of the error's first line
} Case;

static void assert_case(Case test, const char *result, const Report *report) {
  const char *messages = buffer_text(&report->text);
  bool refusal = *test.expected == '!';
  if (refusal ? result || !strstr(messages, test.expected + 1)
              : !result || !same(result, test.expected))
    fail_msg("%s\nexpected: %s\ngot: %s\n%s", test.input, test.expected, result ? result : "",
             messages);
}

static void reads_positions_as_people_type_them(void **state) {
  static const Case cases[] = {
      {"1 5 7", "(1, 5, 7)"},
      {" (1,5,7) ", "(1, 5, 7)"},
      {"(13, 12, 8)", "(13, 12, 8)"},
      {"[3, 5, 7]", "(3, 5, 7)"},
      {"{3; 5}", "(3, 5)"},
      {"1;3;5;7", "(1, 3, 5, 7)"},
      {"1-3-5-7", "(1, 3, 5, 7)"},
      {"1 – 3 – 5", "(1, 3, 5)"},
      {"3, 5 a 7", "(3, 5, 7)"},
      {"3, 5 a" NBSP "7.", "(3, 5, 7)"},
      {"12, 19, and 27", "(12, 19, 27)"},
      {"NIM (3,5,1,8,7)10", "(3, 5, 1, 8, 7)"},
      {"(1,11,101,111)2", "(1, 3, 5, 7)"},
      {"(1,101,111)₂", "(1, 5, 7)"},
      {"Å(11,11,10)2", "(3, 3, 2)"},
      {"011₂ ⊕ 100₂", "(3, 4)"},
      {"0b101 0b11", "(5, 3)"},
      {"(101)2 xor (11)2", "(5, 3)"},
      {"(101)₂ ⊕ 6 ⊕ [011]_2 ⊕ (11)10", "(5, 6, 3, 11)"},
      {"$\\left(101\\right)_{2} \\oplus \\left(1\\right)_2$", "(5, 1)"},
      {"0b101^0b11", "(5, 3)"},
      {"(101)21 3", "!only a base may follow"},
      {"2 XOR 4 xor 7", "(2, 4, 7)"},
      {"2 ^ 4", "(2, 4)"},
      {"$10 \\oplus 12 \\oplus 5$", "(10, 12, 5)"},
      {"$\\left(1, 101\\right)_{2}$", "(1, 5)"},
      {"*3+*5", "(3, 5)"},
      {"0 5 0 3", "(0, 5, 0, 3)"},
      {"3.0 4", "(3, 4)"},
      {"9007199254740991 1", "(9007199254740991, 1)"},
      {"9007199254740992", "!:1:1: over the limit"},
      {"1 99999999999999999999999", "!:1:3: over the limit"},
      {"3 -5", "!:1:3: a heap cannot be negative"},
      {"3, −5", "!negative"},
      {"2.5 3", "!:1:1: '2.5' is not a whole number"},
      {"1.000", "!not a whole number"},
      {"2,5 3", "!inside one number, or between two heaps"},
      {"1,500, 2,500", "!inside one number"},
      {"12" NBSP "345", "!thousands grouped, or two heaps"},
      {"1-3 5", "!a range, or a dash"},
      {"2^10", "!a power, or two heaps"},
      {"1E+15", "!exponent"},
      {"(1,2,3)2", "!:1:4: 2 is not a binary digit"},
      {"10010 01011 01001", "!:1:7: '01011' has a leading zero: is it binary or decimal?"},
      {"(1,5", "!:1:1: the bracket is not closed"},
      {"(1,5]", "!not closed"},
      {"1,5)", "!never opened"},
      {"1,,5", "!:1:3: a heap is missing"},
      {"()", "!a heap is missing"},
      {"", "!a heap is missing"},
      {"1 5 x", "!:1:5: 'x' is not a number"},
      {"1 5x", "!'5x' is not a number"},
      {"(1,5)3", "!only a base may follow"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Report report = report_new(arena);
    Position position;
    bool read = read_position(arena, span_of(NULL, cases[i].input), &position, &report);
    assert_case(cases[i], read ? position_text(arena, position) : NULL, &report);
  }
}

static void reads_claims(void **state) {
  static const Case cases[] = {
      {"3 3 2 to 1 3 2", "move (3, 3, 2)"},
      {"(3,3,2)→(1,3,2)", "move (3, 3, 2)"},
      {"1-2->1-1", "move (1, 2)"},
      {"$(2) \\to (1)$", "move (2)"},
      {"(1,3) druhý hráč", "winner (1, 3)"},
      {"1 3 First", "winner (1, 3)"},
      {"1 xor 5 = 100₂", "sum (1, 5)"},
      {"(101)₂ ⊕ (11)₂ = (110)₂", "sum (5, 3)"},
      {"101₂ ⊕ 111₂ = 010", "sum (5, 7)"},
      {"0B101 xor 0B11 = 110", "!binary, like the left side, or decimal"},
      {"1 + 5 = 6", "!an ordinary sum, or a nim-sum?"},
      {"1 5 = 2 2", "!one number must follow"},
      {"1 5 7", "!not a claim"},
      {"101₂ ⊕ 011₂ = 110", "!binary, like the left side, or decimal"},
      {"3 to 2 to 1", "!one move"},
      {"3 ->", "!a heap is missing"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Report report = report_new(arena);
    Claim claim;
    bool read =
        read_claim(&(Shelf){arena}, span_of(NULL, cases[i].input), RULE_NORMAL, &claim, &report);
    assert_case(cases[i],
                read ? arena_format(arena, "%s %s", claim_names[claim.kind],
                                    position_text(arena, claim.position))
                     : NULL,
                &report);
  }
}

static void assert_lists(const char *file, const Case *cases, size_t count) {
  for (size_t i = 0; i < count; i++) {
    Report report = report_new(arena);
    PositionList list = {.arena = arena, .report = &report};
    Buffer result = {.arena = arena};
    bool read = read_position_list(span_of(file, cases[i].input), &list);
    EACH (entry, list.entries)
      put_format(&result, "%s%s%s", entry->label ? entry->label : "",
                 !is_plain_nim(entry->position)
                     ? arena_format(arena, "<%s>", typed_position(arena, entry->position))
                     : position_text(arena, entry->position),
                 entry->position.rule == RULE_MISERE ? "m" : "");
    assert_case(cases[i], read ? buffer_text(&result) : NULL, &report);
  }
}

static void reads_text_lists(void **state) {
  static const Case cases[] = {
      {"# note\n\nA: 1 5 7\n(3,3,2) # why\n", "A(1, 5, 7)(3, 3, 2)"},
      {"1. cvičení\nÚloha #1: a: 1 2", "Úloha #1: a(1, 2)"},
      {"[1, 2]\n[3, 4]\n", "(1, 2)(3, 4)"},
      {"[[1, 2],\n [3]]", "(1, 2)(3)"},
      {"id;a;b\n7;1;2\n", "7(1, 2)"},
      {"x\t1\t2\ny\t3\t4\n", "x(1, 2)y(3, 4)"},
      {"1. 1 5 7\nb) (3,3)\n", "1.(1, 5, 7)b)(3, 3)"},
      {"kayles" NBSP "1" NBSP "11\n2 3\n", "<kayles 1 11>(2, 3)"},
      {"1 5 x\n1 2\n", "!f.txt:1:5: 'x' is not a number"},
      {"1 2\n3 4\nfive\n", "!f.txt:3:1:"},
      {"id a b\n7 1 2\n", "!f.txt:1:1:"},
      {"Example 1 5 7\n1 2\n", "!a title, or a position after a label"},
      {"red;green;blue\n1;4;9\n", "!--columns 'red,green,blue'"},
      {"# nothing\n", "!holds no position"},
  };
  assert_lists("f.txt", cases, COUNT_OF(cases));
}

static void refuses_counts_and_row_numbers(void **state) {
  static const Case cases[] = {
      {"2\n3\n1 4 9\n2\n8 8\n", "!:2:1: is this the position (3), or the number of heaps"},
      {"4\n1 2 3 4\n", "!the number of heaps"},
      {"3\n1 4 9\n2\n8 8\n0\n", "!the number of heaps"},
      {"3 2\n1 4 9\n4 2\n8 8 1 1\n", "!the position (3, 2), or the number of heaps"},
      {"1\n2 5\n8 8\n", "!the number of heaps"},
      {"2\n1 4 9\n8 8 5\n", "!:1:1: is this the position (2), or the number of positions"},
      {"3 1 4 9\n2 8 8\n", "!(3, 1, 4, 9), or (1, 4, 9) after the number of its heaps"},
      {"1;4;9\n2;8;8\n3;5;1\n", "!(1, 4, 9), or (4, 9) after the number of its row"},
      {"11 4\n12 8\n13 5\n14 1\n15 7\n", "!after the number of its row"},
      {"4 9 1\n8 8 2\n5 1 3\n", "!(4, 9) before the number of its row"},
      {"(3)\n(1,5,7)\n", "(3)(1, 5, 7)"},
      {"(1 4)\n(2 8)\n(3 5)\n", "(1, 4)(2, 8)(3, 5)"},
      {"A: 1 4\nB: 2 8\nC: 3 5\n", "A(1, 4)B(2, 8)C(3, 5)"},
      {"1\n2\n3\n4\n", "(1)(2)(3)(4)"},
      {"1 1\n1 2\n", "(1, 1)(1, 2)"},
      {"1 1\n2 2\n3 3\n", "(1, 1)(2, 2)(3, 3)"},
      {"1 5 7\n3\n3 3 2\n", "(1, 5, 7)(3)(3, 3, 2)"},
      {"3 3 2\n1 5 7\n3 4\n1 2 3\n", "(3, 3, 2)(1, 5, 7)(3, 4)(1, 2, 3)"},
  };
  assert_lists("f.txt", cases, COUNT_OF(cases));
}

static void reads_rules_and_games(void **state) {
  static const Case cases[] = {
      {"heap 1,heap 2,misere\n1,1,yes\n1,1,no\n", "(1, 1)m(1, 1)"},
      {"a;MISÈRE\n1;1\n2;0\n3;\n4;TRUE\n", "(1)m(2)(3)(4)m"},
      {"a;Betlová hra;pravidlo\n1;Ano;betl\n2;ne;\n", "(1)m(2)"},
      {"a;misere\n1;maybe\n", "!:2:3: 'maybe' does not say"},
      {"a;rule;misere\n1;normal;yes\n", "!contradicts"},
      {"1,1,yes\n2,2,no\n", "!whether play is misère, or is it a label"},
      {"kayles,1,11\nNim,4,1\n", "<kayles 1 11>(4, 1)"},
      {"Game;position\nturtles;THT\nkayles;1 + 3\n", "<turtles THT><kayles 1 3>"},
      {"game;position\nkayles;kayles 3\n", "<kayles 3>"},
      {"game;position\nkayles;dawson 3\n", "!is the game 'kayles', or that of 'dawson 3'"},
      {"game;a\nkayles;3\nTotal;3\n", "<kayles 3>"},
      {"game;a;b\nchess;1;2\n", "!'chess' is no game"},
      {"a,\"take=1,3\",10\n", "a<take=1,3 10>"},
      {"take=1,3,4,10\n", "!more takes, or heaps"},
      {"name;a\nKayles;1\n", "!is 'Kayles' the game, or only a label"},
      {"name;game;a\nKayles;nim;1\nTasker;;2\n", "Kayles(1)Tasker(2)"},
      {"heap;max take\n9;3\n", "!does the column 'max take' change the game"},
      {"heap;note\n1;in misère play\n", "!ask for misère play"},
      {"Misère positions;\na;b\n1;1\n", "!the rule of the positions below"},
  };
  assert_lists("f.csv", cases, COUNT_OF(cases));
  static const Case texts[] = {
      {"kayles: 1 11\n", "!the game, or only a label"},
      {"A (misère): 1 1\n", "!ask for misère play"},
      {"Kayles\n1 11\n", "!the game of the positions below"},
      {"[{\"heaps\": [1, 11], \"Game\": \"kayles\"}]", "<kayles 1 11>"},
      {"[{\"heaps\": [1], \"misere\": true}, {\"heaps\": [2], \"betl\": 0}]", "(1)m(2)"},
      {"{\"misere\": \"ano\", \"items\": [[1], {\"heaps\": [2], \"rule\": \"Normal\"}]}",
       "(1)m(2)"},
      {"{\"game\": \"take=1-3\", \"items\": [[9], \"7\"]}", "<take=1-3 9><take=1-3 7>"},
      {"{\"heaps\": [1], \"id\": 7, \"note\": \"x\", \"game\": null}", "(1)"},
      {"{\"heaps\": [1], \"rule\": \"normal\", \"misere\": true}", "!contradicts"},
      {"{\"heaps\": [1], \"misere\": 2}", "!does not say"},
      {"{\"heaps\": [9], \"take\": [1, 2]}", "!does the key \"take\" change the game"},
      {"{\"heaps\": [9], \"name\": \"kayles\"}", "!the game, or only a label"},
      {"{\"heaps\": [9], \"items\": [[1]]}", "!keep only one"},
      {"{\"kind\": \"sum\", \"heaps\": [9]}", "!needs a \"position\""},
  };
  assert_lists("f.txt", texts, COUNT_OF(texts));
}

static void reads_tables(void **state) {
  static const Case cases[] = {
      {"1,5,7\n3,3,,\n", "(1, 5, 7)(3, 3)"},
      {"Úlohy, týden 1;;\n;;\nč.;a;b\n1;3;4\n2;5;6\n", "1(3, 4)2(5, 6)"},
      {"#,a,b\n1,3,4\n", "1(3, 4)"},
      {"sep=|\nA|1|2\n", "A(1, 2)"},
      {",a,b\n0,3,4\n", "0(3, 4)"},
      {";;1;2\n;;3;4\n", "(1, 2)(3, 4)"},
      {"\"A \"\"x\"\", y\",\"(1,5,7)\"\nB,(3,3)\n", "A \"x\", y(1, 5, 7)B(3, 3)"},
      {"1 2;3 4\n", "(1, 2)(3, 4)"},
      {"1.;3;4\n2.;5;6\n", "1.(3, 4)2.(5, 6)"},
      {"1,2,first\n3,4,second\n", "first(1, 2)second(3, 4)"},
      {"heap 1,heap 2,year,rule\n1,2,2026,misere\nheap 1,heap 2,year,rule\n3,4,2026,\n",
       "(1, 2)m(3, 4)"},
      {"name,a\nx,1\nTotal,1\n", "x(1)"},
      {"Příklad A;1;5\nid;1;2\n", "Příklad A(1, 5)id(1, 2)"},
      {"id;1;2\n7;3;4\n", "7(3, 4)"},
      {"heap 3,heap 2,name,heap 1\n7,5,x,1\n,3,y,2\n", "x(1, 5, 7)y(2, 3)"},
      {"A;B;C\n1;5;7\n", "(1, 5, 7)"},
      {"Poř. č.;číslo 1;číslo 2\n9;5;7\n", "9(5, 7)"},
      {"hromádka 1;hromádka 2;vítězná hromádka\n1;5;2\n", "(1, 5)"},
      {";1;2;3\nA;1;5;7\n", "A(1, 5, 7)"},
      {"pozice;varianta\n1 1 2;misère\n", "(1, 1, 2)m"},
      {"první;druhá;třetí\n1;5;7\n", "(1, 5, 7)"},
      {"I;II;III\n1;5;7\n", "(1, 5, 7)"},
      {"name,heaps\nx,1,5,7\n", "x(1, 5, 7)"},
      {"a,b,tags\n1,2,x;y\n3,4,z;w\n", "x;y(1, 2)z;w(3, 4)"},
      {"x;y;z;mark\n1;5;7;2\n", "!f.csv:1:7: does the column 'mark' hold heaps"},
      {"n;a;b\n2;5;7\n", "!--columns 'a,b'"},
      {"sada;h1;h2\n4;5;7\n", "!--columns 'h1,h2'"},
      {"a;b\n1;5;4\n", "!with no header"},
      {"varianta;bílé;černé\n1;5;7\n", "!'varianta' hold heaps"},
      {"position;heap 1;heap 2\n1;5;7\n", "!'position' hold heaps"},
      {"Pozice;a;b\n1;5;7\n", "!one heap, or the number of the position"},
      {"id;position\nA;five\nB;1 2\n", "!f.csv:2:1: is 'A;five' a second header"},
      {"id;a;b\nA;five\nB;1;2\n", "!a second header"},
      {"Week;one\na;b\n1;2\n", "(1, 2)"},
      {"a;b;c\n1;5;x\n", "!the column 'c' hold heaps"},
      {"heap 1;heap 2;haep 3\n1;5;7\n", "!the column 'haep 3' hold heaps"},
      {"1,5,x\n", "!f.csv:1:5: 'x' is not a number"},
      {"1,2,3\n1,,3\n", "!f.csv:2:3: a heap is missing"},
      {"1;2,5;3\n", "!stands among single heaps"},
      {"a,b\n1,2\n#N/A,3\n", "!f.csv:3:1:"},
      {"\"1,2\n", "!the quote is not closed"},
  };
  assert_lists("f.csv", cases, COUNT_OF(cases));
}

static void reads_json_lists(void **state) {
  static const Case cases[] = {
      {"[1, 5, 7]", "(1, 5, 7)"},
      {"[[9007199254740991], \"3 4\", {\"label\": \"\\u010d\", \"heaps\": [2], \"rule\": "
       "\"misere\"}]",
       "(9007199254740991)(3, 4)č(2)m"},
      {"{\"kind\": \"explain\", \"steps\": [{\"heaps\": [9]}], \"heaps\": [1]}", "(1)"},
      {"[9007199254740993]", "!f.json:1:2: over the limit"},
      {"[[1],\n [2, 1.5]]", "!f.json:2:6: '1.5' is not a whole number"},
      {"[[1, null]]", "!f.json:1:6: a heap must be a whole number"},
      {"[1] junk", "!not valid JSON"},
      {"{\"steps\": [1, 2, 3],\n \"heaps\" [1]}", "!f.json:2:"},
      {"{\"heaps\": [1], \"heaps\": [2]}", "!given twice"},
      {"[\"1\\u00002\"]", "!cannot hold"},
      {"{\"schema\": \"marienbad/2\", \"heaps\": [1]}", "!unknown schema"},
      {"{\"kind\": \"game\", \"heaps\": [1]}", "!explain, sum, board, position and collection"},
  };
  assert_lists("f.json", cases, COUNT_OF(cases));
}

static void reads_rosters(void **state) {
  static const Case cases[] = {
      {"Seznam studentů\nPříjmení;Jméno;e-mail;UČO\nB;A;a@example.org;12\n", "12=A B;"},
      {"Osobní číslo\tCelé jméno\nA1\tB, A\nA2\t\n", "A1=B, A;A2=;"},
      {"Celý název,ID,E-mailová adresa\nA,,a@example.org\nCelkem: 1\n", "a@example.org=A;"},
      {"login\nab\n", "ab=;"},
      {"id,name\n12.0,A\n", "12=A;"},
      {"UKČO;Příjmení;Jméno\n71;B;A\n", "71=A B;"},
      {"UKČO;login\n71;ab\n", "ab=;"},
      {"displayName,userPrincipalName\nA B,a@example.org\n", "a@example.org=A B;"},
      {"id,login\n1,ab\n,cd\n", "1=;cd=;"},
      {"id, name, tags\n1, A, x;y\n2, B, x;z\n", "1=A;2=B;"},
      {"name,id,tags; old\n\"B, A\",1,x;y\n", "1=B, A;"},
      {"Student,ID,SIS User ID,Quiz\n,,,Muted\n Points Possible,,,5\nA,1,9,4\n\"Student, "
       "Test\",2,,\n",
       "1=A;"},
      {"id,name,quiz\nPoints Possible,,5\n1,A,4\n", "1=A;"},
      {"First name,Last name,id,quiz\nA,B,1,4\nOverall average,,,4\n", "1=A B;"},
      {"OrgDefinedId,Last Name,End-of-Line Indicator\n#12,B,#\n#13,C,#\n", "12=B;13=C;"},
      {"name,id\n#A,1\n", "1=#A;"},
      {"id,name\n# 2,B\n1,A\n", "!a comment, or a student"},
      {"id;name\n# late, both;\n1;A\n", "1=A;"},
      {"id\n1\n#2\n", "!a comment, or a student"},
      {"id,name\n,Novák\n2,B\n", "!r.csv:2:1: '' is no id"},
      {"name,id\nA,1\nMax,\n", "!is no id"},
      {"id,name\n1,A\n#2,B\n", "!struck out"},
      {"id,name,surname\n,A,B\n2,C,D\n", "!r.csv:2:1: '' is no id"},
      {"id,name\n1,A\n,B\n", "!r.csv:3:1: '' is no id"},
      {"id\nab\nc\nAB\n", "!line 2 and line 4"},
      {"id,name\n1,B, A\n", "!more cells than the header"},
      {"id;name\n;A\n", "!r.csv:2:1: '' is no id"},
      {"id;name\n#N/A;A\n", "!is no id"},
      {"id;name\n1,23E+11;A\n", "!reformatted"},
      {"id;name\n100" NBSP "001;A\n", "!reformatted"},
      {"kód;name\n1;A\n", "!--id-column"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Report report = report_new(arena);
    Roster roster = {0};
    Buffer result = {.arena = arena};
    bool read = read_roster(arena, span_of("r.csv", cases[i].input), NULL, &roster, &report);
    EACH (student, roster)
      put_format(&result, "%s=%s;", student->id, student->name);
    assert_case(cases[i], read ? buffer_text(&result) : NULL, &report);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(reads_positions_as_people_type_them),
                                     TEST(reads_claims),
                                     TEST(reads_text_lists),
                                     TEST(refuses_counts_and_row_numbers),
                                     TEST(reads_rules_and_games),
                                     TEST(reads_tables),
                                     TEST(reads_json_lists),
                                     TEST(reads_rosters)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
