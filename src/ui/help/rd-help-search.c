#include "rd-help-search.h"

#include <gio/gio.h>

#define EXCERPT_BEFORE 18
#define EXCERPT_AFTER 60

/* What a block earns for a word, by where the word is. The whole query counts as one more word, so
 * that "how to solve" prefers the heading that begins so to the heading "Solve". */
enum
{
  IN_TEXT = 10,
  IN_HEADING = 100,
  IN_TITLE = 110,
  IN_KEYWORDS = 120,
};

/* Of two pages whose best blocks are equal, the one with more mentions wins, up to this many. */
#define MOST_MENTIONS 99

typedef struct
{
  const char *phrase; /* The whole query, or NULL if it is one word */
  GStrv words;
  GKeyFile *vocabulary;
} Query;

/* What people type, and how the manual spells it: "bor" is in "neighbor", "iza" in "realization".
 */
static const char *const spellings[][2] = {
  { "color", "colour" },
  { "bor", "bour" },
  { "vior", "viour" },
  { "favor", "favour" },
  { "gray", "grey" },
  { "center", "centre" },
  { "license", "licence" },
  { "ize", "ise" },
  { "izi", "isi" },
  { "iza", "isa" },
  { "cancele", "cancelle" },
  { "labele", "labelle" },
  { "ae", "ä" },
  { "oe", "ö" },
  { "ue", "ü" },
  { "ss", "ß" },
  { "'", "’" },
};

/* What follows @prefix at the start of @text, in either letter case, or NULL if it is not there. */
static const char *
skip (const char *text, const char *prefix)
{
  for (; *prefix != '\0'; prefix = g_utf8_next_char (prefix), text = g_utf8_next_char (text))
    if (g_unichar_tolower (g_utf8_get_char (text)) != g_unichar_tolower (g_utf8_get_char (prefix)))
      return NULL;
  return text;
}

gboolean
rd_help_find_word (const char *text, const char *word, gsize *start, gsize *end)
{
  g_autofree char *lower = g_utf8_strdown (word, -1);
  g_autoptr (GString) respelt = g_string_new (lower);

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (respelt, spellings[i][0], spellings[i][1], 0);
  for (const char *from = text + *end; *from != '\0' && *word != '\0';
       from = g_utf8_next_char (from))
    {
      const char *rest = skip (from, word);

      if (rest != NULL || (rest = skip (from, respelt->str)) != NULL)
        {
          *start = (gsize) (from - text);
          *end = (gsize) (rest - text);
          return TRUE;
        }
    }
  return FALSE;
}

/* Whole words round the byte @match of @text. */
static char *
make_excerpt (const char *text, gsize match)
{
  gsize from = match > EXCERPT_BEFORE ? match - EXCERPT_BEFORE : 0;
  gsize to = MIN (match + EXCERPT_AFTER, strlen (text));

  while (from > 0 && !g_ascii_isspace (text[from - 1]))
    from--;
  to += strcspn (text + to, " \n");

  g_autofree char *part = g_strdelimit (g_strndup (text + from, to - from), "\n", ' ');

  return g_strconcat (from > 0 ? "…" : "", part, text[to] != '\0' ? "…" : "", NULL);
}

static GKeyFile *
read_vocabulary (const RdHelpManual *manual)
{
  g_autofree char *path = rd_help_manual_locate (manual, "search.ini");
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  GKeyFile *vocabulary = g_key_file_new ();

  g_key_file_set_list_separator (vocabulary, ' ');
  g_key_file_load_from_bytes (vocabulary, bytes, G_KEY_FILE_NONE, NULL);
  return vocabulary;
}

/* The words of @query less its fillers, or with them if it has nothing else. */
static GStrv
split (const char *query, GKeyFile *vocabulary)
{
  g_auto (GStrv) fillers = g_key_file_get_string_list (vocabulary, "Fillers", "words", NULL, NULL);
  g_auto (GStrv) parts = g_strsplit (query, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean any = FALSE;

  for (gsize i = 0; parts[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) fillers, parts[i]))
      {
        g_strv_builder_add (builder, parts[i]);
        any = TRUE;
      }
  return any ? g_strv_builder_end (builder) : g_steal_pointer (&parts);
}

static gboolean
has_word (const char *text, const char *word)
{
  return rd_help_find_word (text, word, &(gsize){ 0 }, &(gsize){ 0 });
}

/* "learn" and "begin" are among "learning beginners", but "earn" is not. */
static gboolean
has_keyword (const char *keywords, const char *word)
{
  for (gsize start, end = 0; keywords != NULL && rd_help_find_word (keywords, word, &start, &end);)
    if (start == 0 || keywords[start - 1] == ' ')
      return TRUE;
  return FALSE;
}

/* The keywords of each block of @page, or NULL for one that has none. */
static GPtrArray *
list_keywords (const RdHelpPage *page, GKeyFile *vocabulary)
{
  g_auto (GStrv) anchors = g_key_file_get_keys (vocabulary, page->name, NULL, NULL);
  GPtrArray *keywords = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_set_size (keywords, (int) page->blocks->len);
  for (gsize i = 0; anchors != NULL && anchors[i] != NULL; i++)
    {
      const int heading = rd_help_manual_find_heading (page, anchors[i]);

      if (heading >= 0)
        keywords->pdata[heading] = g_key_file_get_value (vocabulary, page->name, anchors[i], NULL);
    }
  return keywords;
}

static guint
score_word (const RdHelpBlock *block, const char *keywords, const char *word)
{
  if (has_keyword (keywords, word))
    return IN_KEYWORDS;
  if (block->kind == RD_HELP_PICTURE || !has_word (block->text->str, word))
    return 0;
  if (block->kind != RD_HELP_HEADING)
    return IN_TEXT;
  return block->level == 1 ? IN_TITLE : IN_HEADING;
}

/* Adds what @word earns to the @scores of the blocks of @page. Returns how many of them have it. */
static guint
score_blocks (const RdHelpPage *page, const GPtrArray *keywords, const char *word, guint *scores)
{
  const gboolean in_title = has_word (page->title, word);
  guint mentions = 0;

  for (guint i = 0; i < page->blocks->len; i++)
    {
      const guint score = score_word (page->blocks->pdata[i], keywords->pdata[i], word);

      mentions += score > 0;
      /* The title speaks for every block, so "daleks points" finds "Levels and points". */
      scores[i] += in_title ? MAX (score, IN_TITLE) : score;
    }
  return mentions;
}

/* A title is described by what follows it. */
static char *
describe_block (const RdHelpPage *page, guint index, char *const *words)
{
  const RdHelpBlock *block = page->blocks->pdata[MIN (MAX (index, 1), page->blocks->len - 1)];
  gsize start = 0;

  for (gsize w = 0; index > 0 && block->kind != RD_HELP_HEADING && words[w] != NULL; w++)
    if (rd_help_find_word (block->text->str, words[w], &start, &(gsize){ 0 }))
      break;
  return make_excerpt (block->text->str, start);
}

static void
search_page (const RdHelpPage *page, const Query *query, GArray *hits)
{
  g_autoptr (GPtrArray) keywords = list_keywords (page, query->vocabulary);
  g_autofree guint *scores = g_new0 (guint, page->blocks->len);
  RdHelpHit hit = { page };
  guint mentions = 0;

  for (char **word = query->words; *word != NULL; word++)
    {
      const guint count = score_blocks (page, keywords, *word, scores);

      if (count == 0)
        return;
      mentions += count;
    }
  if (query->phrase != NULL)
    score_blocks (page, keywords, query->phrase, scores);
  for (guint i = 0; i < page->blocks->len; i++)
    if (scores[i] > scores[hit.position])
      hit.position = i;
  hit.score = scores[hit.position] * (MOST_MENTIONS + 1) + MIN (mentions, MOST_MENTIONS);
  hit.excerpt = describe_block (page, hit.position, query->words);
  g_array_append_val (hits, hit);
}

static int
compare_hits (gconstpointer a, gconstpointer b)
{
  return (int) ((const RdHelpHit *) b)->score - (int) ((const RdHelpHit *) a)->score;
}

static void
hit_clear (gpointer hit)
{
  g_free (((RdHelpHit *) hit)->excerpt);
}

/* Lower case and single spaces, without the question mark of "how do I win?". "FS?" is still found.
 */
static char *
tidy (const char *query)
{
  g_autofree char *lower = g_utf8_strdown (query, -1);
  g_autoptr (GRegex) gaps = g_regex_new ("(\\s|(?<=\\w)\\?\\s*$)+", 0, 0, NULL);

  return g_strstrip (g_regex_replace_literal (gaps, lower, -1, 0, " ", 0, NULL));
}

RdHelpSearch *
rd_help_search_new (RdHelpManual *manual, const char *query)
{
  g_autoptr (GKeyFile) vocabulary = read_vocabulary (manual);
  g_autoptr (GArray) entries = rd_help_manual_list (manual);
  g_autofree char *phrase = tidy (query);
  RdHelpSearch *self = g_new (RdHelpSearch, 1);

  self->words = split (phrase, vocabulary);
  self->hits = g_array_new (FALSE, FALSE, sizeof (RdHelpHit));
  g_array_set_clear_func (self->hits, hit_clear);
  for (guint i = 0; i < entries->len && self->words[0] != NULL; i++)
    search_page (g_array_index (entries, RdHelpEntry, i).page,
                 &(Query){ strchr (phrase, ' ') != NULL ? phrase : NULL, self->words, vocabulary },
                 self->hits);
  g_array_sort (self->hits, compare_hits);
  return self;
}

void
rd_help_search_free (RdHelpSearch *self)
{
  g_strfreev (self->words);
  g_array_unref (self->hits);
  g_free (self);
}
