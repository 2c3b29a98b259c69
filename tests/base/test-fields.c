#include "rd-fields.h"

#include <string.h>

static void
test_round_trip (void)
{
  static const char awkward[] = "  [a]=\\s;#\n\té<b>& ";
  static const int numbers[] = { G_MININT, 0, G_MAXINT };
  static const guint8 bytes[] = { 0, 0x0a, 0xff };
  g_autoptr (RdFields) written = rd_fields_new ();
  int numbers_read[3];
  guint8 bytes_read[3];

  rd_fields_enter (written, "Group %d", 2);
  rd_fields_set_string (written, "text", awkward);
  rd_fields_set_boolean (written, "flag", TRUE);
  rd_fields_set_int (written, "large", G_MAXINT64);
  rd_fields_set_ints (written, "numbers", numbers, 3);
  rd_fields_set_bytes (written, "bytes", bytes, 3);

  g_autofree char *text = rd_fields_to_text (written);
  g_autoptr (RdFields) fields = rd_fields_parse (text, strlen (text));

  g_assert_true (rd_fields_enter (fields, "Group 2"));

  g_autofree char *text_read = rd_fields_get_string (fields, "text", 99);

  g_assert_cmpstr (text_read, ==, awkward);
  g_assert_true (rd_fields_get_boolean (fields, "flag"));
  g_assert_cmpint (rd_fields_get_int64 (fields, "large", 0, G_MAXINT64), ==, G_MAXINT64);
  g_assert_cmpuint (rd_fields_get_ints (fields, "numbers", G_MININT, G_MAXINT, numbers_read, 3), ==,
                    3);
  g_assert_cmpmem (numbers_read, sizeof numbers_read, numbers, sizeof numbers);
  g_assert_cmpuint (rd_fields_get_bytes (fields, "bytes", bytes_read, 3), ==, 3);
  g_assert_cmpmem (bytes_read, 3, bytes, 3);
  g_assert_true (rd_fields_ok (fields));
}

static RdFields *
parse_value (const char *value)
{
  g_autofree char *text = g_strdup_printf ("[Main]\nkey=%s\n", value);

  return rd_fields_parse (text, strlen (text));
}

static void
test_bad_numbers (void)
{
  static const char *const values[] = {
    "", "0", "10", "5x", "1.5", "-", "- 5", "5 5", "9223372036854775808", "99999999999999999999999"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (RdFields) fields = parse_value (values[i]);

      g_assert_cmpint (rd_fields_get_int (fields, "key", 1, 9), ==, 1);
      g_assert_false (rd_fields_get_boolean (fields, "missing"));
      g_assert_cmpstr (rd_fields_get_fault (fields), ==, "Main/key");
    }
}

static void
test_bad_sequences (void)
{
  static const char *const values[] = { "1 2 3", "0A0B0C", "ABC", "\\x\\y", "a\\" };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (RdFields) as_ints = parse_value (values[i]);
      g_autoptr (RdFields) as_bytes = parse_value (values[i]);
      g_autoptr (RdFields) as_string = parse_value (values[i]);
      g_autofree char *string = rd_fields_get_string (as_string, "key", 2);
      int numbers[2];
      guint8 bytes[2];

      g_assert_cmpuint (rd_fields_get_ints (as_ints, "key", 0, 9, numbers, 2), ==, 0);
      g_assert_cmpuint (rd_fields_get_bytes (as_bytes, "key", bytes, 2), ==, 0);
      g_assert_cmpstr (string, ==, "");
      g_assert_false (rd_fields_ok (as_ints) || rd_fields_ok (as_bytes) ||
                      rd_fields_ok (as_string));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fields/round-trip", test_round_trip);
  g_test_add_func ("/fields/bad-numbers", test_bad_numbers);
  g_test_add_func ("/fields/bad-sequences", test_bad_sequences);
  return g_test_run ();
}
