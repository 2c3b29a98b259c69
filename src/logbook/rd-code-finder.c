/* Finds a game code in text as people send it. */
#include "rd-code.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLANKS " \t\n"
#define DIGITS "0123456789"
/* These end a word wherever they stand, and the others only at its end, unlike in “www.gnome.org”.
 */
#define BRACKETS "`\"()[]{}<>*|~"
#define STOPS ".,;:!?'_-"

#define MAX_START_BYTES 4096
#define MAX_CANDIDATES 64

/* How surely a piece of text is the code that was meant. A tight one has no blank after its first
 * colon, and a closed one has its second. */
typedef enum
{
  MATCH_NONE,
  MATCH_BAD,        /* “daleks:x” */
  MATCH_LOOSE,      /* “Daleks: 77”, which may be a score */
  MATCH_BARE,       /* “1 0 3/4 2 8/7 6 5” */
  MATCH_BAD_CLOSED, /* “daleks:x:55” */
  MATCH_CLOSED,     /* “daleks : 77 : 55” */
  MATCH_TIGHT,      /* “daleks:77” */
  MATCH_PREFERRED,
} Match;

typedef struct
{
  Match match;
  const RdGameKind *kind;
  char *start;
  const char *moves;
  gboolean begins_text;
} Candidate;

static void
candidate_clear (Candidate *self)
{
  g_free (self->start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidate, candidate_clear)

/* Takes out what mail, chat and editors put in: a quoted line's “>”, Markdown's backslashes and
 * invisible characters. Spaces that don't break become plain ones. */
static char *
make_plain (const char *text, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  GString *plain = g_string_sized_new (length);
  gboolean in_margin = TRUE;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar c = g_utf8_get_char (p);
      const gboolean is_space = g_unichar_isspace (c);

      if (c == '\\' || g_unichar_type (c) == G_UNICODE_FORMAT || (c == '\r' && p[1] == '\n') ||
          (in_margin && (c == '>' || c == ' ')))
        continue;
      in_margin =
          c == '\n' || c == '\r' || (is_space && g_unichar_type (c) == G_UNICODE_LINE_SEPARATOR);
      g_string_append_unichar (plain, in_margin ? '\n' : is_space && c != '\t' ? ' ' : c);
    }
  return g_strstrip (g_string_free (plain, FALSE));
}

/* The bytes of the word at @text, without the punctuation after it. */
static gsize
measure_word (const char *text)
{
  const char *end = text;

  while (*end != '\0' && strchr (BLANKS BRACKETS, *end) == NULL &&
         ((guchar) *end < 0x80 || !g_unichar_ispunct (g_utf8_get_char (end))))
    end = g_utf8_next_char (end);
  while (end > text && strchr (STOPS, end[-1]) != NULL)
    end--;
  return end - text;
}

static gboolean
is_made_of_moves (const RdGameKind *kind, const char *word)
{
  const char *end = word + measure_word (word);
  gsize length = 0;

  /* A signature may begin with a name, such as “Dr” or “Lulu”. */
  if (g_ascii_isupper (word[0]) && g_ascii_islower (word[1]))
    return FALSE;
  while (word < end && (length = kind->measure_move (word)) > 0)
    word += length;
  return length > 0;
}

/* Whether the line break at @newline cuts a move in two, as in “U\n2RD” but not “U\n2 clicks”. */
static gboolean
cuts_move (const RdGameKind *kind, const char *text, const char *newline)
{
  const gsize n_digits = strspn (newline + 1, DIGITS);
  const char *next = newline + 1 + n_digits + strspn (newline + 1 + n_digits, " ");
  const char *letter = newline - 1;

  if (newline == text || n_digits == 0 || kind->measure_move (newline + 1) > 0)
    return FALSE;
  while (letter > text && g_ascii_isdigit (*letter))
    letter--;

  g_autofree char *move =
      g_strdup_printf ("%.*s%.*s", (int) (newline - letter), letter, (int) n_digits, newline + 1);

  return kind->measure_move (move) == strlen (move) && *next != '\t' &&
         (measure_word (next) == 0 || is_made_of_moves (kind, next));
}

/* Adds the moves at @text to @moves, and returns whether nothing but punctuation follows them. A
 * word that touches the colon is meant as moves whatever it holds, so the rules get to refuse it.
 */
static gboolean
read_moves (const RdGameKind *kind, const char *text, GPtrArray *moves)
{
  g_autoptr (GString) joined = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    if (*p != '\n' || !cuts_move (kind, text, p))
      g_string_append_c (joined, *p);

  const char *word = joined->str + strspn (joined->str, BLANKS);

  while (word == joined->str || is_made_of_moves (kind, word))
    {
      const char *end = word + measure_word (word);

      while (word < end)
        {
          const gsize length = kind->measure_move (word);
          const char *next = length > 0 ? word + length : end;

          g_ptr_array_add (moves, g_strndup (word, next - word));
          word = next;
        }
      if (strspn (word, BLANKS) == 0)
        break;
      word += strspn (word, BLANKS);
    }
  return word[strspn (word, BLANKS BRACKETS STOPS)] == '\0';
}

static gboolean
is_start (const RdGameKind *kind, const char *start)
{
  g_autoptr (RdGame) game = kind->create (0);

  return rd_game_start (game, start, NULL);
}

/* A line may have been broken at a blank, or in the middle of a number. */
static char *
unwrap_start (const RdGameKind *kind, const char *text, gsize length)
{
  g_autofree char *wrapped = g_strdelimit (g_strstrip (g_strndup (text, length)), "\t", ' ');
  g_auto (GStrv) lines = g_strsplit (wrapped, "\n", -1);
  g_autofree char *spaced = g_strjoinv (" ", lines);
  g_autofree char *joined = g_strjoinv ("", lines);

  return g_strdup (!is_start (kind, spaced) && is_start (kind, joined) ? joined : spaced);
}

/* The bytes up to a second colon, or 0 if a word of prose comes first. */
static gsize
measure_closed_start (const char *text)
{
  const gsize word = strcspn (text, BLANKS ":");

  if (text[word] == ':')
    return word;
  for (gsize i = 0; i < MAX_START_BYTES && text[i] != '\0'; i++)
    if (text[i] == ':' || (g_ascii_isalpha (text[i]) && g_ascii_isalpha (text[i + 1])))
      return text[i] == ':' ? i : 0;
  return 0;
}

/* The bytes of a start with no colon after it: one word, or two round an @. */
static gsize
measure_open_start (const char *text)
{
  const char *end = text + measure_word (text);
  const char *next = end + strspn (end, " ");

  if (*next == '@' || (end > text && end[-1] == '@'))
    {
      next += strspn (next, "@ ");
      end = next + measure_word (next);
    }
  return end - text;
}

/* Reads what follows the name of @kind and a colon. */
static Candidate
read_candidate (const RdGameKind *kind, const char *after_colon, gboolean begins_text)
{
  const char *text = after_colon + strspn (after_colon, BLANKS);
  const gsize closed = measure_closed_start (text);
  const gsize length = closed > 0 || *text == ':' ? closed : measure_open_start (text);
  const gboolean tight = text == after_colon && length > 0;
  Candidate self = { MATCH_NONE, kind, unwrap_start (kind, text, length),
                     closed > 0 ? text + closed + 1 : "", begins_text };

  if (is_start (kind, self.start))
    self.match = tight ? MATCH_TIGHT : closed > 0 ? MATCH_CLOSED : MATCH_LOOSE;
  else if (tight || begins_text)
    self.match = tight && closed > 0 ? MATCH_BAD_CLOSED : MATCH_BAD;
  return self;
}

/* The kind whose name stands before the @colon in @text, or NULL. */
static const RdGameKind *
find_name (const char *text, const char *colon, const char **name)
{
  const char *end = colon;

  while (end > text && strchr (BLANKS, end[-1]) != NULL)
    end--;
  for (*name = end; *name > text && g_ascii_isalnum ((*name)[-1]);)
    --*name;

  g_autofree char *word = g_strndup (*name, end - *name);

  return rd_game_kind_find (word);
}

/* Takes @other. */
static void
keep_better (Candidate *best, Candidate other)
{
  if (other.match <= best->match)
    candidate_clear (&other);
  else
    {
      candidate_clear (best);
      *best = other;
    }
}

static Candidate
find_best (const char *text, const RdGameKind *preferred)
{
  Candidate best = { MATCH_NONE };
  int n_candidates = 0;

  for (const char *colon = strchr (text, ':'); colon != NULL && n_candidates < MAX_CANDIDATES;
       colon = strchr (colon + 1, ':'))
    {
      const char *name;
      const RdGameKind *kind = find_name (text, colon, &name);

      if (kind == NULL)
        continue;

      Candidate candidate = read_candidate (kind, colon + 1, name == text);

      if (candidate.match == MATCH_TIGHT && kind == preferred)
        candidate.match = MATCH_PREFERRED;
      keep_better (&best, candidate);
      n_candidates++;
    }

  for (int i = 0; i < RD_N_KINDS && best.match < MATCH_BARE; i++)
    if (rd_game_kinds[i]->find_start != NULL)
      {
        Candidate bare = { MATCH_BARE, rd_game_kinds[i], .begins_text = best.begins_text };

        bare.start = bare.kind->find_start (text, &bare.moves);
        if (bare.start != NULL)
          keep_better (&best, bare);
      }
  return best;
}

static RdCode *
refuse (GError **error, RdCodeError code, const char *reason)
{
  g_set_error_literal (error, RD_CODE_ERROR, code, reason);
  return NULL;
}

RdCode *
rd_code_find (const char *text, gssize length, const RdGameKind *preferred, GError **error)
{
  const gsize bytes = length < 0 ? strlen (text) : (gsize) length;

  if (bytes > RD_CODE_MAX_BYTES)
    return refuse (error, RD_CODE_ERROR_TOO_LONG, _ ("The game code is longer than 1 MiB."));
  if (strnlen (text, bytes) < bytes)
    return refuse (error, RD_CODE_ERROR_FORM, _ ("The game code is not UTF-8 text."));

  g_autofree char *plain = make_plain (text, bytes);
  g_auto (Candidate) best = find_best (plain, preferred);

  if (*plain == '\0')
    return refuse (error, RD_CODE_ERROR_EMPTY, _ ("The text is empty, so it has no game code."));
  if (best.match == MATCH_NONE)
    return refuse (error, RD_CODE_ERROR_NO_GAME,
                   _ ("There is no game code in the text. One begins with the game’s name and a "
                      "colon, as in “daleks:1993”."));
  if (*best.start == '\0')
    return refuse (error, RD_CODE_ERROR_FORM, _ ("The game code has no start after its game."));

  g_autoptr (GPtrArray) moves = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  read_moves (best.kind, best.moves, moves);
  return rd_code_new (best.kind, best.start, (GStrv) g_ptr_array_steal (moves, NULL));
}

RdCode *
rd_code_parse (const char *text, gssize length, GError **error)
{
  return rd_code_find (text, length, NULL, error);
}

RdCode *
rd_code_extend (const RdCode *present, const char *text)
{
  g_autofree char *plain = make_plain (text, strnlen (text, RD_CODE_MAX_BYTES + 1));
  g_auto (Candidate) other = find_best (plain, NULL);
  const char *label_end = strchr (plain, ':');
  const char *word = label_end != NULL ? label_end + 1 : plain;
  g_autoptr (GPtrArray) moves = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  word += strspn (word, BLANKS BRACKETS STOPS);
  if (present->kind->find_start == NULL || other.match != MATCH_NONE ||
      strlen (plain) > RD_CODE_MAX_BYTES || !is_made_of_moves (present->kind, word))
    return NULL;
  return read_moves (present->kind, word, moves)
             ? rd_code_branch (present, present->n_moves, (GStrv) moves->pdata)
             : NULL;
}

gboolean
rd_code_is_meant (const char *text)
{
  g_autofree char *plain = make_plain (text, strnlen (text, RD_CODE_MAX_BYTES));
  g_auto (Candidate) best = find_best (plain, NULL);

  return best.match > MATCH_BARE || best.begins_text ||
         (best.match == MATCH_BARE && strchr (plain, '/') != NULL &&
          is_start (best.kind, best.start));
}
