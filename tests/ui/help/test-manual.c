/* The manual as a text: it is whole, it hangs together, and it keeps up with the program. */
#include "rd-help-search.h"
#include "rd-resources.h"
#include "rd-test.h"

#include <gtk/gtk.h>

static RdHelpManual *
open_manual (const char *language)
{
  return rd_help_manual_new ((const char *const[]){ language, "C", NULL });
}

/* The paths of all files below a folder of the source tree. */
static GPtrArray *
list_files (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, rd_test_source_path (folder));
  for (guint i = 0; i < paths->len;)
    {
      g_autoptr (GDir) listing = g_dir_open (paths->pdata[i], 0, NULL);

      for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
        g_ptr_array_add (paths, g_build_filename (paths->pdata[i], name, NULL));
      if (listing != NULL)
        g_ptr_array_remove_index (paths, i);
      else
        i++;
    }
  return paths;
}

/* The first group of each match of @pattern in the files below @folder. */
static GPtrArray *
collect (const char *folder, const char *pattern)
{
  g_autoptr (GPtrArray) paths = list_files (folder);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = NULL;
      g_autoptr (GMatchInfo) match = NULL;

      g_assert_true (g_file_get_contents (paths->pdata[i], &text, NULL, NULL));
      for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        g_ptr_array_add (found, g_match_info_fetch (match, 1));
    }
  g_assert_cmpuint (found->len, >, 0);
  return found;
}

static void
check_link (RdHelpManual *manual, const RdHelpPage *from, const char *link)
{
  const char *hash = strchr (link, '#');
  const RdHelpPage *page = hash == link ? from : rd_help_manual_get_page (manual, link);

  if (page == NULL || (hash != NULL && rd_help_page_find_anchor (page, hash + 1) < 0))
    g_test_fail_printf ("%s leads nowhere", link);
}

/* Readers of the repository follow the same links as files. */
static void
check_file (const char *language, const char *link)
{
  g_autofree char *name =
      g_strdup_printf ("help/%s/%.*s", language, (int) strcspn (link, "#"), link);
  g_autofree char *path = rd_test_source_path (name);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_test_fail_printf ("%s is missing", name);
}

static void
check_block (RdHelpManual *manual, const char *language, const RdHelpPage *page, guint index)
{
  const RdHelpBlock *block = page->blocks->pdata[index];

  if (block->kind == RD_HELP_PICTURE)
    {
      g_autofree char *path = rd_help_manual_locate (manual, block->label);
      g_autoptr (GdkPixbuf) picture =
          path != NULL ? gdk_pixbuf_new_from_resource (path, NULL) : NULL;

      if (picture == NULL || block->text->len == 0)
        g_test_fail_printf ("%s is missing or has no description", block->label);
      check_file (language, block->label);
    }
  for (guint i = 0; i < block->spans->len; i++)
    {
      const char *link = g_array_index (block->spans, RdHelpSpan, i).link;

      if (link == NULL || g_uri_peek_scheme (link) != NULL)
        continue;
      check_link (manual, page, link);
      check_file (language, link);
    }
}

static void
test_links_and_pictures (gconstpointer language)
{
  g_autoptr (RdHelpManual) manual = open_manual (language);
  g_autofree char *folder = g_build_filename ("help", language, NULL);
  g_autoptr (GPtrArray) paths = list_files (folder);

  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *resource =
          g_strconcat (RD_RESOURCES "/manual/", g_strrstr (paths->pdata[i], "help/") + 5, NULL);

      if (!g_resources_get_info (resource, 0, NULL, NULL, NULL))
        g_error ("%s is not in help/manual.gresource.xml", (char *) paths->pdata[i]);
      if (!g_str_has_suffix (resource, ".md"))
        continue;

      const RdHelpPage *page = rd_help_manual_get_page (manual, resource);

      for (guint block = 0; block < page->blocks->len; block++)
        check_block (manual, language, page, block);
    }
}

static void
test_contents_list_every_page (void)
{
  g_autofree char *index = rd_test_read_source ("help/C/index.md");
  g_autoptr (GPtrArray) paths = list_files ("help/C");

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);

      if (g_str_has_suffix (name, ".md") && !g_str_equal (name, "index.md"))
        rd_assert_contains (index, name);
    }
}

static void
test_program_names_real_pages (gconstpointer language)
{
  g_autoptr (RdHelpManual) manual = open_manual (language);
  g_autoptr (GPtrArray) places = collect ("src/ui", "\"([a-z]+(-[a-z]+)*#[a-z0-9-]+)\"");

  g_ptr_array_extend_and_steal (
      places, collect ("src", "(?:rd_dialog_attach \\([^;{\"]*|rd_dialog_add_help "
                              "\\([^;{\"]*|keys_page = )\"([a-z-]+)\""));
  for (guint i = 0; i < places->len; i++)
    {
      const char *place = places->pdata[i];
      const RdHelpPage *page = rd_help_manual_get_page (manual, place);
      const char *hash = strchr (place, '#');

      if (page == NULL || (hash != NULL && rd_help_manual_find_heading (page, hash + 1) < 0))
        g_test_fail_printf ("%s leads nowhere", place);
    }
}

/* The levels of a page's headings, in order. */
static char *
outline (const RdHelpPage *page)
{
  GString *levels = g_string_new (page->name);

  for (guint i = 0; i < page->blocks->len; i++)
    {
      const RdHelpBlock *block = page->blocks->pdata[i];

      if (block->kind == RD_HELP_HEADING)
        g_string_append_printf (levels, " %u", block->level);
    }
  return g_string_free (levels, FALSE);
}

static void
test_translation_has_the_same_headings (void)
{
  g_autoptr (RdHelpManual) english = open_manual ("C");
  g_autoptr (RdHelpManual) german = open_manual ("de");
  g_autoptr (GArray) entries = rd_help_manual_list (english);
  const RdHelpPage *puzzle = rd_help_manual_get_page (german, "puzzle");
  const RdHelpBlock *records =
      puzzle->blocks->pdata[rd_help_manual_find_heading (puzzle, "records")];

  g_assert_cmpstr (records->text->str, ==, "Rekorde");
  for (guint i = 0; i < entries->len; i++)
    {
      const RdHelpPage *page = g_array_index (entries, RdHelpEntry, i).page;
      g_autofree char *original = outline (page);
      g_autofree char *translated = outline (rd_help_manual_get_page (german, page->name));

      g_assert_cmpstr (translated, ==, original);
    }
}

/* `ninja pictures-NAME` keeps a German picture wherever it differs from the English one. */
static void
test_pictures_are_translated (void)
{
  /* These have no words but the calculator's own. */
  static const char *const wordless[] = {
    "daleks-figures.png",
    "hp41-faceplate.png",
    "puzzle-colours.png",
    "puzzle-example.png",
    "puzzle-hint.png",
    "puzzle-picture.png",
    NULL,
  };
  g_autoptr (GPtrArray) pictures = collect ("help/de", "\\]\\(([^)]*\\.png)\\)");

  for (guint i = 0; i < pictures->len; i++)
    {
      const char *picture = pictures->pdata[i];
      g_autofree char *name = g_path_get_basename (picture);

      if (g_strv_contains (wordless, name))
        continue;

      g_autofree char *english_path = g_strconcat (RD_RESOURCES "/manual/C/figures/", name, NULL);
      g_autofree char *german_path = g_strconcat (RD_RESOURCES "/manual/de/", picture, NULL);
      g_autoptr (GBytes) english = g_resources_lookup_data (english_path, 0, NULL);
      g_autoptr (GBytes) german = g_resources_lookup_data (german_path, 0, NULL);

      if (german == NULL || (english != NULL && g_bytes_equal (german, english)))
        g_test_fail_printf ("A German page shows %s in English", picture);
    }
}

/* The Markdown of all the pages whose names begin with one of the @prefixes, on one line. */
static char *
read_pages (const char *prefixes)
{
  g_autoptr (GPtrArray) paths = list_files ("help/C");
  g_autofree char *pattern = g_strdup_printf ("/(%s)[a-z-]*\\.md$", prefixes);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = NULL;

      if (g_regex_match_simple (pattern, paths->pdata[i], 0, 0) &&
          g_file_get_contents (paths->pdata[i], &text, NULL, NULL))
        g_string_append (all, g_strdelimit (text, "\n", ' '));
    }
  return g_string_free (all, FALSE);
}

static const struct Part
{
  const char *folder;
  const char *pages;
} parts[] = {
  { "data/ui/app", "welcome" },         { "data/ui/help", "using-help" },
  { "data/ui/hp41", "calculator|zot" }, { "data/ui/daleks", "daleks" },
  { "data/ui/puzzle", "puzzle" },       { "data/ui/logbook", "logbook" },
};

static void
test_menus_are_covered (gconstpointer data)
{
  const struct Part *part = data;
  g_autofree char *text = read_pages (part->pages);
  g_autoptr (GPtrArray) labels = collect (part->folder, "<attribute name=\"label\"[^>]*>([^<]+)<");
  g_autoptr (GPtrArray) accels = collect (part->folder, "<attribute name=\"accel\">([^<]+)<");

  for (guint i = 0; i < labels->len; i++)
    {
      g_autoptr (GString) label = g_string_new (labels->pdata[i]);

      g_string_replace (label, "_", "", 0);
      if (strstr (text, label->str) == NULL)
        g_test_fail_printf ("The menu item %s is not in the help", label->str);
    }
  for (guint i = 0; i < accels->len; i++)
    {
      g_autofree char *accel = NULL;
      GdkModifierType modifiers;
      guint keyval;

      g_assert_true (pango_parse_markup (accels->pdata[i], -1, 0, NULL, &accel, NULL, NULL));
      gtk_accelerator_parse (accel, &keyval, &modifiers);

      g_autofree char *label = gtk_accelerator_get_label (keyval, modifiers);
      g_autofree char *quoted = g_strdup_printf ("`%s`", label);

      if (strstr (text, quoted) == NULL)
        g_test_fail_printf ("The key %s is not in the help", quoted);
    }
}

static void
test_settings_are_covered (void)
{
  g_autofree char *text = read_pages ("preferences");
  g_autoptr (GPtrArray) keys = collect ("data", "<key name=\"([^\"]+)\"");

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *quoted = g_strdup_printf ("`%s`", (char *) keys->pdata[i]);

      rd_assert_contains (text, quoted);
    }
}

static void
test_translation_is_preferred (void)
{
  g_autoptr (RdHelpManual) german = open_manual ("de");
  g_autoptr (RdHelpManual) french = open_manual ("fr");

  g_assert_cmpstr (rd_help_manual_get_page (german, "welcome")->title, ==, "Willkommen");
  g_assert_cmpstr (rd_help_manual_get_page (french, "welcome")->title, ==, "Welcome");
  g_assert_null (rd_help_manual_get_page (german, "no-such-page"));
}

static void
test_markdown (void)
{
  static const char markdown[] = "# A *b*, `C`!\n\n3. x <b>\n   [y\n   z](p.md#q)\n\n"
                                 "| h | i |\n|---|---|\n| j |\n\n![alt](f.png)\n";
  g_autoptr (RdHelpPage) page = rd_help_page_parse ("name", markdown, sizeof markdown - 1);
  const RdHelpBlock **blocks = (const RdHelpBlock **) page->blocks->pdata;

  g_assert_cmpuint (page->blocks->len, ==, 7);
  g_assert_cmpstr (page->title, ==, "A b, C!");
  g_assert_cmpint (rd_help_page_find_anchor (page, "a-b-c"), ==, 0);
  g_assert_cmpstr (blocks[1]->label, ==, "3.");
  g_assert_cmpstr (blocks[1]->text->str, ==, "x <b> y z");
  g_assert_cmpstr (g_array_index (blocks[1]->spans, RdHelpSpan, 1).link, ==, "p.md#q");
  g_assert_true (blocks[5]->kind == RD_HELP_CELL && blocks[5]->row == 1 && blocks[5]->column == 1);
  g_assert_true (blocks[6]->kind == RD_HELP_PICTURE && g_str_equal (blocks[6]->label, "f.png"));
}

static void
test_spellings (void)
{
  static const char *const cases[][2] = {
    { "NEIGHBORS", "neighbours" }, { "gray", "Grey" },
    { "maximize", "maximise" },    { "size", "SIZE" },
    { "daemon", "Dämon" },         { "neue", "Neue" },
    { "can't", "can’t" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gsize end = 0;

      g_assert_true (rd_help_find_word (cases[i][1], cases[i][0], &(gsize){ 0 }, &end));
      g_assert_cmpuint (end, ==, strlen (cases[i][1]));
    }
  g_assert_false (rd_help_find_word ("four", "for", &(gsize){ 0 }, &(gsize){ 0 }));
}

static void
test_search (void)
{
  static const char *const cases[][4] = {
    { "C", "how to solve", "puzzle-tutor", "How to solve any Puzzle board" },
    { "C", "How do I solve  any board?", "puzzle-tutor", "How to solve any Puzzle board" },
    { "C", "learn daleks", "daleks", "Daleks" },
    { "C", "zot beginner", "zot", "Your first game" },
    { "C", "puzzle tutorial", "puzzle-tutor", "How to solve any Puzzle board" },
    { "C", "daleks points", "daleks", "Levels and points" },
    { "C", "rpn", "calculator", "There is no = key" },
    { "C", "settings", "preferences", "Preferences" },
    { "C", "loops", "calculator-programming", "Loops" },
    { "de", "Rekorde", "puzzle", "Rekorde" },
    { "de", "anfaenger daleks", "daleks", "Daleks" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RdHelpManual) manual = open_manual (cases[i][0]);
      g_autoptr (RdHelpSearch) search = rd_help_search_new (manual, cases[i][1]);

      g_assert_cmpuint (search->hits->len, >, 0);

      const RdHelpHit *best = &g_array_index (search->hits, RdHelpHit, 0);
      const RdHelpBlock *block = best->page->blocks->pdata[best->position];

      g_assert_cmpstr (best->page->name, ==, cases[i][2]);
      g_assert_cmpstr (block->text->str, ==, cases[i][3]);
    }
}

static guint
count_hits (const char *query)
{
  g_autoptr (RdHelpManual) manual = open_manual ("C");
  g_autoptr (RdHelpSearch) search = rd_help_search_new (manual, query);

  return search->hits->len;
}

static void
test_search_edges (void)
{
  /* The welcome, and a first lesson for each game, the calculator and its programming. */
  g_assert_cmpuint (count_hits ("learn"), >=, 6);
  g_assert_cmpuint (count_hits ("beginner"), >=, 6);
  g_assert_cmpuint (count_hits ("how to"), >, 0);
  g_assert_cmpuint (count_hits ("X=0?"), >, 0);
  g_assert_cmpuint (count_hits (" \t "), ==, 0);
  g_assert_cmpuint (count_hits ("learn xylophone"), ==, 0);
}

static void
test_keywords_name_real_headings (gconstpointer language)
{
  g_autoptr (RdHelpManual) manual = open_manual (language);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *name = g_strdup_printf ("help/%s/search.ini", (const char *) language);
  g_autofree char *path = rd_test_source_path (name);

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  g_assert_true (g_key_file_remove_group (file, "Fillers", NULL));

  g_auto (GStrv) pages = g_key_file_get_groups (file, NULL);

  for (char **page = pages; *page != NULL; page++)
    {
      g_auto (GStrv) anchors = g_key_file_get_keys (file, *page, NULL, NULL);

      for (char **anchor = anchors; *anchor != NULL; anchor++)
        if (rd_help_manual_find_heading (rd_help_manual_get_page (manual, *page), *anchor) < 0)
          g_test_fail_printf ("%s has %s#%s, which leads nowhere", name, *page, *anchor);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manual/markdown", test_markdown);
  g_test_add_func ("/manual/spellings", test_spellings);
  g_test_add_func ("/manual/search", test_search);
  g_test_add_func ("/manual/search-edges", test_search_edges);
  g_test_add_data_func ("/manual/keywords/C", "C", test_keywords_name_real_headings);
  g_test_add_data_func ("/manual/keywords/de", "de", test_keywords_name_real_headings);
  g_test_add_data_func ("/manual/links-and-pictures/C", "C", test_links_and_pictures);
  g_test_add_data_func ("/manual/links-and-pictures/de", "de", test_links_and_pictures);
  g_test_add_data_func ("/manual/program-names-real-pages/C", "C", test_program_names_real_pages);
  g_test_add_data_func ("/manual/program-names-real-pages/de", "de", test_program_names_real_pages);
  g_test_add_func ("/manual/contents-list-every-page", test_contents_list_every_page);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *name = g_strconcat ("/manual/menus-are-covered/", parts[i].folder, NULL);

      g_test_add_data_func (name, &parts[i], test_menus_are_covered);
    }
  g_test_add_func ("/manual/pictures-are-translated", test_pictures_are_translated);
  g_test_add_func ("/manual/settings-are-covered", test_settings_are_covered);
  g_test_add_func ("/manual/translation-is-preferred", test_translation_is_preferred);
  g_test_add_func ("/manual/translation-has-the-same-headings",
                   test_translation_has_the_same_headings);
  return g_test_run ();
}
