#include "rd-hp41-editor-state.h"

#include "rd-saveable.h"

#define MOST_NAME_CHARACTERS 64

/* A module's program, of up to 4096 bytes, gains a byte wherever a number follows a number. */
#define MOST_PROGRAM_BYTES 8192

struct _RdHp41EditorState
{
  GObject parent_instance;

  RdHp41Typed typed;
};

static void saveable_init (RdSaveableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RdHp41EditorState,
                               rd_hp41_editor_state,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (RD_TYPE_SAVEABLE, saveable_init))

static void
typed_clear (RdHp41Typed *typed)
{
  g_free (typed->text);
  g_free (typed->file);
  g_bytes_unref (typed->program);
}

static const char *
get_kind (RdSaveable *saveable)
{
  return "calculator-editor";
}

static void
save (RdSaveable *saveable, RdFields *fields)
{
  const RdHp41Typed *typed = &RD_HP41_EDITOR_STATE (saveable)->typed;

  if (typed->text != NULL)
    rd_fields_set_string (fields, "text", typed->text);
  if (typed->file != NULL)
    rd_fields_set_string (fields, "file", typed->file);
  if (typed->program != NULL)
    {
      rd_fields_set_bytes (fields, "program", g_bytes_get_data (typed->program, NULL),
                           g_bytes_get_size (typed->program));
      rd_fields_set_int (fields, "top", typed->top);
    }
}

static void
load (RdSaveable *saveable, RdFields *fields, int version)
{
  guint8 bytes[MOST_PROGRAM_BYTES];
  RdHp41Typed typed = { NULL };

  if (rd_fields_has (fields, "text"))
    typed.text = rd_fields_get_string (fields, "text", RD_HP41_EDITOR_MAX_CHARACTERS);
  if (rd_fields_has (fields, "file"))
    typed.file = rd_fields_get_string (fields, "file", MOST_NAME_CHARACTERS);
  if (rd_fields_has (fields, "program"))
    {
      typed.program =
          g_bytes_new (bytes, rd_fields_get_bytes (fields, "program", bytes, sizeof bytes));
      typed.top = rd_fields_get_int (fields, "top", 0, G_MAXINT);
    }
  if (rd_fields_ok (fields))
    rd_hp41_editor_state_set (RD_HP41_EDITOR_STATE (saveable), &typed);
  typed_clear (&typed);
}

static void
saveable_init (RdSaveableInterface *iface)
{
  iface->get_kind = get_kind;
  iface->save = save;
  iface->load = load;
}

static void
rd_hp41_editor_state_finalize (GObject *object)
{
  typed_clear (&RD_HP41_EDITOR_STATE (object)->typed);
  G_OBJECT_CLASS (rd_hp41_editor_state_parent_class)->finalize (object);
}

static void
rd_hp41_editor_state_class_init (RdHp41EditorStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_hp41_editor_state_finalize;
}

static void
rd_hp41_editor_state_init (RdHp41EditorState *self)
{
}

const RdHp41Typed *
rd_hp41_editor_state_get (RdHp41EditorState *self)
{
  return &self->typed;
}

void
rd_hp41_editor_state_set (RdHp41EditorState *self, const RdHp41Typed *typed)
{
  RdHp41Typed copy = { g_strdup (typed->text), g_strdup (typed->file),
                       typed->program != NULL ? g_bytes_ref (typed->program) : NULL, typed->top };

  typed_clear (&self->typed);
  self->typed = copy;
  rd_saveable_changed (RD_SAVEABLE (self));
}

void
rd_hp41_editor_state_clear (RdHp41EditorState *self)
{
  if (self->typed.text != NULL)
    rd_hp41_editor_state_set (self, &(RdHp41Typed){ NULL });
}
