#include "rd-markup.h"

#include <glib.h>
#include <gumbo.h>
#include <string.h>

/* The parser's time grows with the square of the nesting. A table of a whole memory has 14,000. */
#define MOST_TAGS 30000

/* Texts keep their markup, and a fence on a line of its own sets the listing off from the prose. */
#define UNLESS_KEPT "(?:\"[^\"\\n]{0,60}\"|(?:\\^T|ᵀ).{0,16}|^```+\\w*\\h*$)(*SKIP)(*FAIL)|"
#define AROUND_WORDS(pattern) "(?<!\\S)" pattern "(?![^\\s.,:;])"

/* Each pattern is replaced by its group, in a text that has one of its marks. */
static const struct
{
  const char *marks;
  const char *pattern;
} markups[] = {
  { "`[<", UNLESS_KEPT "```+|[[<]/?(?i:code|pre|tt|b)[]>]" },          /* [code]01 PI[/code] */
  { "␛", UNLESS_KEPT "␛\\[[\\d;]*m" },                                 /* A terminal's colours */
  { "*", UNLESS_KEPT AROUND_WORDS ("\\*{3}(\\w.{0,60}?)\\*{3}") },     /* ***PI*** */
  { "*", UNLESS_KEPT AROUND_WORDS ("\\*\\*([^\\s*].{0,60}?)\\*\\*") }, /* **ST* 05** */
  { "*", UNLESS_KEPT AROUND_WORDS ("\\*(\\d.{0,60}?\\S)\\*") },        /* *01 PI* */
  { "_", UNLESS_KEPT AROUND_WORDS ("_++(\\S.{0,60}?)_++") },           /* _PI_ */
  { "`", UNLESS_KEPT AROUND_WORDS ("`((?:[^`\\n]++|(?<=\")`(?=\\w))++)`") }, /* `"`KG"` */
};

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex =
      g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE, 0, NULL);
  char *replaced = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  return replaced != NULL ? replaced : g_strdup (text);
}

/* A line end after another adds nothing, since "<br>" is usually followed by one. */
static void
append (GString *text, const char *characters)
{
  g_string_append (text, characters + (*characters == '\n' && text->str[text->len - 1] == '\n'));
}

static void
append_break (GString *text, GumboTag tag)
{
  static const char *const blocks[] = { "br", "p",  "div", "tr", "li",    "pre",
                                        "h1", "h2", "h3",  "h4", "title", NULL };

  if (g_strv_contains (blocks, gumbo_normalized_tagname (tag)))
    append (text, "\n");
  else if (tag == GUMBO_TAG_TD)
    append (text, "\t");
}

static const GumboNode *
get_child (const GumboNode *node, gsize index)
{
  const GumboElement *element = &node->v.element;

  if (node->type != GUMBO_NODE_ELEMENT || index >= element->children.length ||
      element->tag == GUMBO_TAG_SCRIPT || element->tag == GUMBO_TAG_STYLE ||
      element->tag == GUMBO_TAG_NOSCRIPT)
    return NULL;
  return element->children.data[index];
}

static void
append_tree (GString *text, const GumboNode *root)
{
  for (const GumboNode *node = root, *next; node != NULL; node = next)
    {
      if (node->type == GUMBO_NODE_ELEMENT)
        append_break (text, node->v.element.tag);
      else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
        append (text, node->parent->v.element.tag == GUMBO_TAG_TR ? "" : node->v.text.text);

      for (next = get_child (node, 0); next == NULL && node != root; node = node->parent)
        {
          next = get_child (node->parent, node->index_within_parent + 1);
          if (next == NULL)
            append_break (text, node->parent->v.element.tag);
        }
    }
}

static char *
strip_html (const char *page)
{
  /* Old pages leave the < of X<Y? and "A<B" unescaped, where it would open a tag. */
  g_autofree char *escaped = replace (page, "<(?=[Yy]|\\w{1,15}[?\"])", "&lt;");
  GumboOptions options = kGumboDefaultOptions;
  guint n_tags = 0;

  for (const char *p = escaped; *p != '\0'; p++)
    n_tags += *p == '<' && p[1] != '/';
  if (n_tags > MOST_TAGS)
    return NULL;
  options.max_errors = 0;

  GumboOutput *output = gumbo_parse_with_options (&options, escaped, strlen (escaped));
  GString *text = g_string_new (" ");

  append_tree (text, output->root);
  gumbo_destroy_output (&options, output);
  return g_string_free (text, FALSE);
}

char *
rd_markup_strip (const char *text)
{
  if (g_regex_match_simple ("^\\s*<(!DOCTYPE html|html|!--|\\?xml)", text,
                            G_REGEX_RAW | G_REGEX_CASELESS, 0))
    return strip_html (text);

  char *plain = g_strdup (text);

  for (gsize i = 0; i < G_N_ELEMENTS (markups); i++)
    if (strpbrk (plain, markups[i].marks) != NULL)
      {
        g_autofree char *marked = plain;

        plain = replace (marked, markups[i].pattern, "\\1");
      }
  return plain;
}
