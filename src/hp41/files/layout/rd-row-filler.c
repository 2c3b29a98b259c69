/* Listings whose rows hold several steps but only one number. */
#include "rd-row-filler.h"

#include <glib/gi18n.h>

#define FEWEST_GRID_ROWS 3

/* Appends an entry for each step of a row like "03 *  STO 01", or returns 0 if it has more. */
static guint
split_row (const RdListingEntry *numbered, GArray *entries)
{
  const RdToken *end = rd_tokens_find_comment (numbered->parsed.end, numbered->end);
  RdListingEntry entry = *numbered;

  for (guint count = 1; rd_listing_entry_is_good (&entry); count++)
    {
      entry.end = entry.parsed.end;
      g_array_append_val (entries, entry);
      if (entry.end == end)
        return count;
      entry = (RdListingEntry){ entry.end, .parsed = rd_step_parse (entry.end, end, TRUE) };
    }
  return 0;
}

/* Stack contents noted beside the steps look just like more steps, so the rows must prove the
 * order: across, as "01 PI  2" above "03 *  END", or down a full grid that ends in END, as "1 PI
 * *" above "2 2  END". Returns the height of the grid, 1 for across, and otherwise 0. */
static guint
measure_grid (GArray *entries, const GArray *rows)
{
  const guint width = rd_row_at (rows, 0)->count;
  gboolean across = TRUE;
  gboolean down = TRUE;
  const RdListingEntry *last = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const RdRow *row = rd_row_at (rows, i);
      const RdListingEntry *first = rd_row_get_entries (entries, row);

      if (row->count == width)
        last = first + width - 1;
      if (i == 0)
        continue;
      across &=
          first->number == rd_row_get_entries (entries, row - 1)->number + (int) row[-1].count;
      down &= first->number == rd_row_get_entries (entries, row - 1)->number + 1 &&
              row->count <= row[-1].count && row->count + 1 >= width;
    }
  if (across)
    return 1;
  return down && rows->len >= FEWEST_GRID_ROWS && last != NULL &&
                 rd_parsed_step_is (&last->parsed, RD_HP41_OP_END)
             ? rows->len
             : 0;
}

/* Whether most rows are like "01 PI  02 *" or "01 - PI", which would pass for a grid. */
static gboolean
has_false_column (GArray *entries, const GArray *rows)
{
  guint n_false = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const RdRow *row = rd_row_at (rows, i);
      const RdListingEntry *first = rd_row_get_entries (entries, row);

      n_false += row->count > 1 || rd_parsed_step_is (&first->parsed, RD_HP41_OP_SUBTRACT);
    }
  return n_false * 2 > rows->len;
}

void
rd_entries_fill_rows (RdBuilder *builder, GArray *entries, GArray *rows)
{
  if (has_false_column (entries, rows))
    return;

  g_autoptr (GArray) new_entries = g_array_new (FALSE, FALSE, sizeof (RdListingEntry));
  g_autoptr (GArray) new_rows = g_array_new (FALSE, FALSE, sizeof (RdRow));

  for (guint i = 0; i < rows->len; i++)
    {
      RdListingEntry whole = *rd_row_get_entries (entries, rd_row_at (rows, i));
      RdRow row = { new_entries->len };

      whole.end =
          rd_row_get_entries (entries, rd_row_at (rows, i))[rd_row_at (rows, i)->count - 1].end;
      row.count = split_row (&whole, new_entries);
      if (row.count == 0)
        return;
      g_array_append_val (new_rows, row);
    }

  const guint stride = new_rows->len > 1 && new_entries->len > new_rows->len
                           ? measure_grid (new_entries, new_rows)
                           : 0;

  if (stride == 0)
    return;
  for (guint i = 0; i < new_rows->len; i++)
    {
      RdListingEntry *first = rd_row_get_entries (new_entries, rd_row_at (new_rows, i));

      for (guint k = 1; k < rd_row_at (new_rows, i)->count; k++)
        first[k].number = first->number + (int) (k * stride);
    }
  if (stride > 1)
    rd_builder_note (builder, g_array_index (entries, RdListingEntry, 0).token->line,
                     _ ("only the rows are numbered; the columns were read downwards"));
  g_array_set_size (entries, 0);
  g_array_append_vals (entries, new_entries->data, new_entries->len);
  g_array_set_size (rows, 0);
  g_array_append_vals (rows, new_rows->data, new_rows->len);
}
