/* The order of entries that share their lines. */
#include "rd-columns.h"

#define MOST_COLUMNS 16
#define TYPO_SLACK 2

typedef struct
{
  GArray *entries; /* Of RdListingEntry */
  int expected;    /* The number of its next */
} Column;

typedef struct
{
  GArray *entries;
  const GArray *rows;
  GArray *ordered;
  Column *columns;
  guint n_columns; /* 0 outside a block of columns */
} Table;

/* Columns show by a second one that counts down the page: "01 PI  21 +" above "02 *  22 -". */
static gboolean
counts_down (const Table *self, guint index)
{
  const RdRow *row = rd_row_at (self->rows, index);
  const RdListingEntry *top = rd_row_get_entries (self->entries, row);

  if (row->count < 2 || row->count > MOST_COLUMNS)
    return FALSE;
  for (guint down = 1; down <= TYPO_SLACK && index + down < self->rows->len; down++)
    {
      const RdListingEntry *below = rd_row_get_entries (self->entries, row + down);

      if (below[0].number != top[0].number + (int) down || top[1].number == top[0].number + 1)
        continue;
      for (guint i = 1; i < row[down].count; i++)
        if (below[i].number == top[1].number + (int) down &&
            (rd_listing_entry_is_good (&top[1]) || rd_listing_entry_is_good (&below[i])))
          return TRUE;
    }
  /* The second column may hold nothing but the last step: "01 PI   05 END". */
  return row->count == 2 && top[1].number > top[0].number + 1 &&
         (rd_parsed_step_is (&top[1].parsed, RD_HP41_OP_END) ||
          rd_parsed_step_is (&top[1].parsed, RD_HP41_OP_RTN));
}

/* With a mistyped top row, "01 PI  40 +" above "02 *  05 -", the rows below tell. */
static gboolean
begins_columns (const Table *self, guint index)
{
  const RdRow *row = rd_row_at (self->rows, index);
  const RdListingEntry *top = rd_row_get_entries (self->entries, row);

  return counts_down (self, index) ||
         (index + 1 < self->rows->len && row[1].count == row->count &&
          !rd_row_get_entries (self->entries, row + 1)->after_blank &&
          rd_listing_entry_is_good (top) && counts_down (self, index + 1));
}

static const RdListingEntry *
get_bottom (const Column *column)
{
  return &g_array_index (column->entries, RdListingEntry, column->entries->len - 1);
}

static int
find_column (const Table *self, int number, guint place)
{
  if (place < self->n_columns && self->columns[place].expected == number)
    return (int) place;
  for (guint column = place + 1; column < self->n_columns; column++)
    if (self->columns[column].expected == number)
      return (int) column;
  return -1;
}

static gboolean
continues_columns (const Table *self, const RdRow *row)
{
  const RdListingEntry *entries = rd_row_get_entries (self->entries, row);
  const Column *last = &self->columns[self->n_columns - 1];

  if (row->count > MOST_COLUMNS)
    return FALSE;
  /* A new page takes up where the last column left off: "05 END" under "02 2   04 +". */
  if (entries[0].number == last->expected && entries[0].number != self->columns[0].expected)
    return row->count == 1 && !entries[0].after_blank;
  for (guint i = 0; i < row->count; i++)
    if (find_column (self, entries[i].number, i) >= 0)
      return TRUE;
  /* "123 bytes" under the columns is no step with a mistyped number. */
  if (row->count == 1 && entries[0].parsed.fault == RD_FAULT_UNKNOWN_WORD &&
      rd_parsed_step_is (&get_bottom (last)->parsed, RD_HP41_OP_END))
    return FALSE;
  return !entries[0].after_blank && entries[0].number > 1;
}

static void
insert_column (Table *self, guint place, int first_number)
{
  for (guint column = self->n_columns++; column > place; column--)
    self->columns[column] = self->columns[column - 1];
  self->columns[place] =
      (Column){ g_array_new (FALSE, FALSE, sizeof (RdListingEntry)), first_number };
}

/* A row may have more entries than those above it: a column began lower down, or a remark holds a
 * number, as in "02 2   05 END   38 bytes". */
static void
add_to_columns (Table *self, const RdRow *row)
{
  RdListingEntry *entries = rd_row_get_entries (self->entries, row);
  guint count = row->count;

  for (; self->n_columns > 0 && count > self->n_columns &&
         !rd_listing_entry_is_good (&entries[count - 1]) &&
         find_column (self, entries[count - 1].number, self->n_columns - 1) < 0;
       count--)
    entries[count - 2].end = entries[count - 1].end;

  const gboolean full = count == self->n_columns;

  for (guint i = 0; i < count; i++)
    {
      const int found = full ? (int) i : find_column (self, entries[i].number, i);

      if (found < 0 && count > self->n_columns)
        insert_column (self, i, entries[i].number);

      Column *column = &self->columns[found >= 0 ? (guint) found : MIN (i, self->n_columns - 1)];

      if (column->entries->len > 0 && entries[i].number == get_bottom (column)->number + 1)
        column->expected = entries[i].number;
      g_array_append_val (column->entries, entries[i]);
      column->expected++;
    }
}

static void
end_columns (Table *self)
{
  for (guint i = 0; i < self->n_columns; i++)
    {
      g_array_append_vals (self->ordered, self->columns[i].entries->data,
                           self->columns[i].entries->len);
      g_array_unref (self->columns[i].entries);
    }
  self->n_columns = 0;
}

/* Outside columns, entries count up from left to right, as in "03 *   04 STO 01". Any others are a
 * remark that holds a number, as in "03 *   2 x". */
static void
add_across (Table *self, const RdRow *row)
{
  RdListingEntry *entries = rd_row_get_entries (self->entries, row);
  gboolean counts_up = FALSE;

  for (guint i = 1; i < row->count; i++)
    {
      const int step = entries[i].number - entries[i - 1].number;

      counts_up |=
          step == 1 || (step >= 0 && step <= TYPO_SLACK && rd_listing_entry_is_good (&entries[i]));
    }
  if (!counts_up)
    entries[0].end = entries[row->count - 1].end;
  g_array_append_vals (self->ordered, entries, counts_up ? row->count : 1);
}

GArray *
rd_entries_order (GArray *entries, const GArray *rows)
{
  g_autofree Column *columns = g_new0 (Column, MOST_COLUMNS);
  Table self = { entries, rows, g_array_new (FALSE, FALSE, sizeof (RdListingEntry)), columns };

  for (guint i = 0; i < rows->len; i++)
    {
      const RdRow *row = rd_row_at (rows, i);

      if (self.n_columns > 0 && !continues_columns (&self, row))
        end_columns (&self);
      if (self.n_columns > 0 || begins_columns (&self, i))
        add_to_columns (&self, row);
      else
        add_across (&self, row);
    }
  end_columns (&self);
  return self.ordered;
}
