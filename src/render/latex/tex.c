#include "render/latex/tex.h"

#include "base/letters.h"
#include "base/limits.h"

#include <string.h>

enum { SOURCE_WIDTH = 72 };

// The place of a character in a UTF-8 string, or -1.
static int place_in(const char *characters, Rune rune) {
  for (int place = 0; *characters; place++)
    if (next_rune(&characters) == rune)
      return place;
  return -1;
}

// Each character is followed by its command and a space.
static const char commands[] =
    "⊕\\oplus ⊗\\otimes →\\to ←\\leftarrow ↔\\leftrightarrow ↦\\mapsto ⇒\\Rightarrow "
    "⇐\\Leftarrow "
    "⇔\\Leftrightarrow ⟹\\implies ⟺\\iff −- ±\\pm ×\\times ·\\cdot ⋅\\cdot ⋯\\cdots …\\dots "
    "∗\\ast ∘\\circ "
    "≤\\le ≥\\ge ≠\\ne ≈\\approx ≡\\equiv ∼\\sim ∣\\mid ∥\\parallel ∈\\in ∉\\notin ⊂\\subset "
    "⊆\\subseteq "
    "⊃\\supset ⊇\\supseteq ∪\\cup ∩\\cap ∖\\setminus ∅\\emptyset ∀\\forall ∃\\exists ¬\\neg "
    "∧\\wedge ∨\\vee "
    "∞\\infty ∑\\sum ∏\\prod ⨁\\bigoplus √\\surd ′{}' ⌊\\lfloor ⌋\\rfloor ⌈\\lceil ⌉\\rceil "
    "⟨\\langle "
    "⟩\\rangle ⁿ{}^n ᵢ{}_i ⱼ{}_j ₖ{}_k ₙ{}_n ●\\bullet ○\\circ ∎\\blacksquare □\\square "
    "☐\\square "
    "☒\\boxtimes ✓\\checkmark ✔\\checkmark ✗\\times ✘\\times ✕\\times ✖\\times ≤\\leq ≥\\geq "
    "≠\\neq ℕ\\mathbb{N} ℤ\\mathbb{Z} ℚ\\mathbb{Q} ℝ\\mathbb{R} ℂ\\mathbb{C} "
    "α\\alpha β\\beta γ\\gamma δ\\delta ε\\varepsilon ζ\\zeta η\\eta θ\\theta ι\\iota κ\\kappa "
    "λ\\lambda "
    "μ\\mu ν\\nu ξ\\xi π\\pi ρ\\rho σ\\sigma τ\\tau φ\\varphi χ\\chi ψ\\psi ω\\omega Γ\\Gamma "
    "Δ\\Delta "
    "Θ\\Theta Λ\\Lambda Π\\Pi Σ\\Sigma Φ\\Phi Ψ\\Psi Ω\\Omega ";

static const char *math_command(Arena *arena, Rune rune) {
  for (const char *at = commands; *at; at += strcspn(at, " ") + 1)
    if (next_rune(&at) == rune)
      return arena_copy(arena, at, strcspn(at, " "));
  return NULL;
}

// What LaTeX's own UTF-8 support covers with T1 fonts.
static bool fonts_have(Rune rune) {
  if (rune < 0x17F)
    return place_in("ĦħĸĿŀŉŦŧ", rune) < 0;
  return place_in("ȘșȚț–—‘’‚“”„†‡•…‰‹›€™", rune) >= 0;
}

// Where the first of the letters stands in the author's file, or NULL.
static const char *find_letter(Tex *tex, const char *text, const char *letters) {
  const char *end = letters;
  next_rune(&end);
  const char *letter = arena_copy(tex->out.arena, letters, (size_t)(end - letters));
  const char *start = strstr(tex->place.at, text);
  const char *found = strstr(start ? start : tex->place.at, letter);
  return found ? found : strstr(tex->place.text, letter);
}

// Of Unicode's arrows and mathematical operators.
static bool has_sign(const char *text) {
  while (*text) {
    Rune rune = next_rune(&text);
    if ((rune >= 0x2190 && rune <= 0x22FF) || (rune >= 0x27C0 && rune <= 0x27FF) ||
        (rune >= 0x2900 && rune <= 0x2AFF))
      return true;
  }
  return false;
}

// Once for each place, though slides and contents repeat a text.
static void warn_of_missing(Tex *tex, const char *text, const char *letters) {
  if (tex->report->messages > MAX_MESSAGES)
    return;
  Span place = tex->place;
  const char *found = place.text ? find_letter(tex, text, letters) : NULL;
  EACH (known, tex->warned_of)
    if (found ? *known == found : same(*known, text))
      return;
  PUSH(tex->out.arena, tex->warned_of, found ? found : arena_format(tex->out.arena, "%s", text));
  place = found ? span_part(place, found, found) : place;
  const char *where = quoted(tex->report, span_of(NULL, text));
  if (has_sign(letters))
    fail(tex->report, place, "TeX's fonts lack '%s' in %s; write its TeX command in a formula",
         letters, where);
  else if (tex->is_exact)
    fail(tex->report, place, "TeX's fonts lack '%s' in %s, where no other letter can stand for it",
         letters, where);
  else
    warn(tex->report, place, "TeX's fonts lack '%s' in %s, so the closest form or a ? is printed",
         letters, where);
}

static void put_space(Tex *tex) {
  size_t column = 0;
  while (column < tex->out.size && column <= SOURCE_WIDTH &&
         tex->out.data[tex->out.size - column - 1] != '\n')
    column++;
  if (column) // a second line end would start a paragraph
    put_char(&tex->out, tex->wraps && column > SOURCE_WIDTH ? '\n' : ' ');
}

static void put_ascii(Tex *tex, char character) {
  static const char specials[] = "\\~^\"`[]*";
  static const char *const spellings[] = {"\\textbackslash{}",
                                          "\\textasciitilde{}",
                                          "\\textasciicircum{}",
                                          "\\textquotedbl{}",
                                          "\\textasciigrave{}",
                                          "{[}",
                                          "{]}",
                                          "{*}"};
  const char *special = strchr(specials, character);
  if (special)
    put(&tex->out, spellings[special - specials]);
  else if (character == '\'' && tex->is_exact) // a curly one is no quote to a shell
    put(&tex->out, "\\textquotesingle{}");
  else if (strchr("{}$&#%_", character))
    put_format(&tex->out, "\\%c", character);
  else
    put_char(&tex->out, character);
}

// The fonts make ¿ of ?‘, a dash of two hyphens, and one double quote of two single ones. It looks
// at the output, because the two characters may come from different texts.
static bool makes_ligature(const Buffer *out, Rune rune) {
  static const char *const pairs[][2] = {{"?", "‘"},   {"!", "‘"},  {"‘", "‘"},  {"’", "’'ʼ"},
                                         {"'", "’'ʼ"}, {"-", "-‐"}, {"–", "-‐"}, {",", ","},
                                         {"<", "<"},   {">", ">"}};
  for (size_t i = 0; i < COUNT_OF(pairs); i++) {
    size_t size = strlen(pairs[i][0]);
    if (out->size >= size && same(out->data + out->size - size, pairs[i][0]))
      return place_in(pairs[i][1], rune) >= 0;
  }
  return false;
}

void tex_text(Tex *tex, const char *text) {
  Buffer missing = {.arena = tex->out.arena};
  for (const char *at = text; *at;) {
    Rune rune = next_rune(&at);
    const char *after = at;
    if (!is_letter(rune) || rune == U'ʼ')
      put(&tex->out, makes_ligature(&tex->out, rune) ? "{}" : "");
    // macOS writes an accent as a character of its own, after the letter.
    int accent = *at && rune < 0x80 && is_letter(rune)
                     ? place_in("\u0300\u0301\u0302\u0303\u0308\u030a\u030c", next_rune(&after))
                     : -1;
    if (accent >= 0) {
      put_format(&tex->out, "\\%c{%c}", "`'^~\"rv"[accent], (char)rune);
      at = after;
    } else if (rune == 0xA0 || rune == 0x202F) {
      put_char(&tex->out, '~');
    } else if (rune == U'‐' || rune == U'‑') {
      put(&tex->out, rune == U'‐' ? "-" : "\\mbox{-}");
    } else if (is_space(rune)) {
      put_space(tex);
    } else if (rune < 0x80) {
      put_ascii(tex, (char)rune);
      put(&tex->out, tex->in_address && rune == '/' && *at != '/' ? "\\allowbreak{}" : "");
    } else if (fonts_have(rune)) {
      put_rune(&tex->out, rune);
    } else if (math_command(tex->out.arena, rune)) {
      put_format(&tex->out, "$%s$", math_command(tex->out.arena, rune));
    } else if (rune >= U'₀' && rune <= U'₉') {
      put_format(&tex->out, "\\textsubscript{%u}", rune - U'₀');
    } else if (place_in("⁰¹²³⁴⁵⁶⁷⁸⁹", rune) >= 0) {
      put_format(&tex->out, "\\textsuperscript{%d}", place_in("⁰¹²³⁴⁵⁶⁷⁸⁹", rune));
    } else {
      put(&tex->out, put_closest_ascii(&tex->out, rune) ? "" : "?");
      if (place_in(buffer_text(&missing), rune) < 0)
        put_rune(&missing, rune);
    }
  }
  if (missing.size)
    warn_of_missing(tex, text, missing.data);
}

void tex_math(Tex *tex, const char *source) {
  for (const char *at = source; *at;) {
    const char *start = at;
    Rune rune = next_rune(&at);
    if (rune < 0x80) {
      put_rune(&tex->out, rune);
    } else if (rune == 0xA0) {
      put(&tex->out, is_digit(*at) && start > source && is_digit(start[-1]) ? "\\," : " ");
    } else if (math_command(tex->out.arena, rune)) {
      put_format(&tex->out, "%s%s", math_command(tex->out.arena, rune),
                 *at && *at != ' ' ? " " : "");
    } else {
      put(&tex->out, "\\text{");
      tex->is_exact = true;
      tex_text(tex, arena_copy(tex->out.arena, start, (size_t)(at - start)));
      tex->is_exact = false;
      put_char(&tex->out, '}');
    }
  }
}

// 0 if the command stands for no character.
static Rune character_of(const char *command, size_t size) {
  for (const char *at = commands; *at; at += strcspn(at, " ") + 1) {
    Rune rune = next_rune(&at);
    if (strncmp(at, command, size) == 0 && at[size] == ' ')
      return rune;
  }
  return 0;
}

void put_tex_as_text(Buffer *out, const char *source) {
  static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  for (const char *at = source; *at;) {
    size_t size = *at == '\\' ? 1 + strspn(at + 1, letters) : 1;
    size_t with_letter = starts_with(at, "\\mathbb{") ? strnlen(at, strlen("\\mathbb{N}")) : 0;
    if (with_letter && character_of(at, with_letter))
      size = with_letter;
    if (size > 1 && character_of(at, size))
      put_rune(out, character_of(at, size));
    else if (size > 1 && !starts_with(at, "\\math") && !starts_with(at, "\\text") &&
             !starts_with(at, "\\operatorname") && !starts_with(at, "\\frac"))
      put_bytes(out, at + 1, size - 1);
    else if (*at == '\\' && size == 1 && at[1])
      put_char(out, (char)(strchr(",;:!", *++at) ? ' ' : *at));
    else if (starts_with(at, "}{"))
      put_char(out, '/');
    else if (size == 1 && *at != '{' && *at != '}')
      put_char(out, *at);
    at += size;
  }
}
