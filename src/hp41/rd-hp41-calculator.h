/* An HP-41CV or CX, with or without a printer.
 *
 * It has no timer, not even for alarms. A key that starts a program or a catalog returns at once,
 * and the caller then calls rd_hp41_calculator_run(), at the pace it likes, for as long as the
 * calculator is busy. It is an RdSaveable; a conversation saves itself.
 *
 * Signals, all emitted from within the call that causes them:
 *   changed ()          Anything may differ. Emitted once, at the end of each call that acts.
 *   message (RdHp41MessageKind kind, const RdHp41Display *text)
 *                       Something that should be read went by. A conversation's whole reply comes
 *                       in one burst, which a window may slow down. A handler must not act on the
 *                       calculator.
 *   tone (guint tone)   TONE 0 to 127, or RD_HP41_TONE_BEEP. Not emitted while flag 26 is clear.
 *   printed (const RdHp41PrintedLine *line)
 *   missing (const char *function, const char *module, RdHp41Need need)
 *                       A step stopped with NONEXISTENT for want of machine code or of a module,
 *                       whose name may be NULL. The function is a name or reads “XROM 20,01”.
 *   edit-text (guint file)  ED asks for an editor on that file of extended memory.
 *   alarm (const RdHp41Alarm *alarm)  Its time has come.
 *
 * Read-only properties: "busy" and "conversing", both boolean. The hardware is set through
 * "model" ("cv" or "cx"), "printer" (boolean) and "printer-mode" ("man", "norm" or "trace"), which
 * loading and Master Clear leave alone. Changing it loses nothing, not even SIZE: a calculator
 * has the CX's first SIZE only if it is made as one, or cleared.
 */

#pragma once

#include "rd-hp41-alarm.h"
#include "rd-hp41-conversation.h"
#include "rd-hp41-display.h"
#include "rd-hp41-key.h"
#include "rd-hp41-module.h"
#include "rd-hp41-printed-line.h"
#include "rd-hp41-types.h"
#include "rd-hp41-value.h"
#include "rd-hp41-xmem.h"
#include "rd-hp41-xrom.h"

#define RD_HP41_CALCULATOR_ERROR (rd_hp41_calculator_error_quark ())
GQuark rd_hp41_calculator_error_quark (void);

typedef enum
{
  RD_HP41_CALCULATOR_ERROR_BAD_PROGRAM,
  RD_HP41_CALCULATOR_ERROR_NO_ROOM,
} RdHp41CalculatorError;

#define RD_TYPE_HP41_CALCULATOR (rd_hp41_calculator_get_type ())
G_DECLARE_FINAL_TYPE (RdHp41Calculator, rd_hp41_calculator, RD, HP41_CALCULATOR, GObject)

/* Returns a CV that is switched on, with its memory cleared and no conversation plugged in. */
RdHp41Calculator *rd_hp41_calculator_new (void);

/* Clears all memory and modes, and puts the conversation on hold. Modules stay plugged in. */
void rd_hp41_calculator_master_clear (RdHp41Calculator *self);

/* Writes what a saved file holds, but as it would be with the conversation put away. */
void rd_hp41_calculator_save_memory (RdHp41Calculator *self, RdFields *fields);

/* Returns the same as the text of a key file, without the clock and the modules' files. */
char *rd_hp41_calculator_dup_snapshot (RdHp41Calculator *self);

/* Goes back to a @snapshot, leaving the clock and the conversation as they are. */
void rd_hp41_calculator_restore (RdHp41Calculator *self, const char *snapshot);

/* Returns the property "model". */
RdHp41Model rd_hp41_calculator_get_model (RdHp41Calculator *self);

/* Gives the CX its clock. Without one, time stands still at the start of 1900. */
void rd_hp41_calculator_set_clock (RdHp41Calculator *self, RdHp41Clock clock);

/* Alarms and the running clock. Times are in hundredths of a second. */

/* Has the clock read @time later from now on, as if that much had gone by. */
void rd_hp41_calculator_skip_time (RdHp41Calculator *self, gint64 time);

/* Return the time until an alarm is due, and until the clock in the display changes, or -1. */
gint64 rd_hp41_calculator_get_alarm_delay (RdHp41Calculator *self);
gint64 rd_hp41_calculator_get_clock_delay (RdHp41Calculator *self);

/* Sets off an alarm that is due and returns TRUE. Failing that, it brings any clock in the display
 * up to date, with no signal.
 */
gboolean rd_hp41_calculator_tick (RdHp41Calculator *self);

/* Returns each RdHp41Alarm, to read. They are good until the calculator next acts. */
const GArray *rd_hp41_calculator_get_alarms (RdHp41Calculator *self);

/* The keyboard */

/* Presses and releases @key. While a program or a catalog runs, only R/S and ON have an effect. */
void rd_hp41_calculator_press (RdHp41Calculator *self, RdHp41Key key);

/* Tells whether keys now type letters: in ALPHA mode or a name, but not at a prompt for digits. */
gboolean rd_hp41_calculator_takes_letters (RdHp41Calculator *self);

/* Tells whether a number, a text or a prompt's answer is being keyed in. */
gboolean rd_hp41_calculator_is_typing (RdHp41Calculator *self);

/* Tells whether that is a number. */
gboolean rd_hp41_calculator_is_typing_number (RdHp41Calculator *self);

/* Names what a key has just done, for a handler of ::changed: "STO 05", "7" or "R/S". Returns NULL
 * if no key caused the change, or a prompt is still open.
 */
char *rd_hp41_calculator_dup_keyed (RdHp41Calculator *self);

/* Types exactly @character, even one of the calculator's that no key bears. Returns FALSE, and does
 * nothing, if the calculator lacks it or keys do not type letters now.
 */
gboolean rd_hp41_calculator_type (RdHp41Calculator *self, gunichar character);

/* Tells what holding @key down shows, changing nothing. Returns FALSE for a key that has no
 * preview and acts as soon as it goes down, such as a digit, a mode key or one that prompts.
 */
gboolean rd_hp41_calculator_preview (RdHp41Calculator *self, RdHp41Key key, RdHp41Display *preview);

/* Gives up a key that was held until NULL, which also drops the gold key. */
void rd_hp41_calculator_cancel_key (RdHp41Calculator *self);

/* Running */

RdHp41State rd_hp41_calculator_get_state (RdHp41Calculator *self);

/* Tells whether the state is neither OFF nor IDLE. */
gboolean rd_hp41_calculator_is_busy (RdHp41Calculator *self);

/* Tells whether the display shows an error. */
gboolean rd_hp41_calculator_shows_error (RdHp41Calculator *self);

/* Tells whether the function or the global label that @step needs is there. */
gboolean rd_hp41_calculator_can_run (RdHp41Calculator *self, const RdHp41Step *step);

/* Tells whether the next step to run is STOP, RTN or an END. */
gboolean rd_hp41_calculator_is_about_to_stop (RdHp41Calculator *self);

/* Returns how long GETKEY waits, or an alarm between beeps. Running tells it that time is up. */
guint rd_hp41_calculator_get_wait_ms (RdHp41Calculator *self);

/* Ends a pause and runs at most @max_steps steps, or shows a catalog's next entry. Returns early
 * after a message, a pause, a tone or a printed line, and gives the number of steps taken.
 */
guint rd_hp41_calculator_run (RdHp41Calculator *self, guint max_steps);

/* What it shows and holds */

/* Returns the display, which is empty when off. It is good until the calculator next acts. */
const RdHp41Display *rd_hp41_calculator_get_display (RdHp41Calculator *self);
RdHp41Annunciators rd_hp41_calculator_get_annunciators (RdHp41Calculator *self);

RdHp41Value rd_hp41_calculator_get_stack (RdHp41Calculator *self, RdHp41StackRegister which);

/* Returns the data register @index, which is below SIZE. */
RdHp41Value rd_hp41_calculator_get_register (RdHp41Calculator *self, guint index);

/* Returns ALPHA in UTF-8. */
char *rd_hp41_calculator_dup_alpha (RdHp41Calculator *self);

/* Tells whether @flag, which is below RD_HP41_N_FLAGS, is set. */
gboolean rd_hp41_calculator_get_flag (RdHp41Calculator *self, guint flag);

/* Returns a number in the present display format as ARCL spells it, or text in double quotes. */
char *rd_hp41_calculator_format_value (RdHp41Calculator *self, RdHp41Value value);

/* Returns SIZE, the number of data registers. */
guint rd_hp41_calculator_get_size (RdHp41Calculator *self);

/* Returns the name of the label or function assigned to a key in UTF-8, or NULL. */
char *rd_hp41_calculator_dup_assignment (RdHp41Calculator *self, RdHp41Key key, gboolean shifted);

/* Returns the name of every function that XEQ finds now, but for those in the ports. */
GStrv rd_hp41_calculator_list_functions (RdHp41Calculator *self);

/* Program memory */

/* Returns every RdHp41Step in memory, the .END. last. It is good until the calculator next acts. */
const GArray *rd_hp41_calculator_get_steps (RdHp41Calculator *self);

/* Returns the steps that @address is an index of: those, or from RD_HP41_FIRST_PORT_ADDRESS on the
 * programs of the modules.
 */
const GArray *rd_hp41_calculator_get_steps_at (RdHp41Calculator *self, guint address);

/* Returns the address of the pointer, which may be in a module. */
guint rd_hp41_calculator_get_pointer (RdHp41Calculator *self);

/* Returns a count that rises with each edit of the steps, module, load and Master Clear. */
guint rd_hp41_calculator_get_n_edits (RdHp41Calculator *self);

/* Returns the registers that would be left if @steps were the memory: negative if too few. */
int rd_hp41_calculator_count_free (RdHp41Calculator *self, const GArray *steps);

/* Returns @step as the display spells it, but whole. */
char *rd_hp41_calculator_dup_step_text (RdHp41Calculator *self, const RdHp41Step *step);

/* Marks or unmarks a step, which is no edit and disturbs no run. A running program stops before a
 * marked step, and R/S or SST goes on from there.
 */
void rd_hp41_calculator_set_breakpoint (RdHp41Calculator *self, guint address, gboolean marked);

/* The current program */

/* Returns how many lines the current program has, its END included. */
guint rd_hp41_calculator_get_n_lines (RdHp41Calculator *self);

/* Returns the line that the pointer is on; 0 is the top of the program. */
guint rd_hp41_calculator_get_line (RdHp41Calculator *self);

/* Returns line @line, from 1, as the display spells it but whole and without its number. */
char *rd_hp41_calculator_dup_line_text (RdHp41Calculator *self, guint line);

/* The ports, from 0 */

/* Returns the module in @port, or NULL. */
RdHp41Module *rd_hp41_calculator_get_module (RdHp41Calculator *self, guint port);

/* Returns the address at which the steps of that module begin. */
guint rd_hp41_calculator_get_port_address (RdHp41Calculator *self, guint port);

/* Returns an RdHp41Verdict for each of its functions, good until the calculator next acts. */
GArray *rd_hp41_calculator_survey (RdHp41Calculator *self, guint port);

/* Extended memory */

/* Returns each RdHp41File, to read. They are good until the calculator next acts. */
const GPtrArray *rd_hp41_calculator_get_files (RdHp41Calculator *self);

/* Returns the registers of the largest file that could still be made. */
guint rd_hp41_calculator_get_file_room (RdHp41Calculator *self);

/* Replaces the records of the text file @index with the GBytes in @records, but for empty ones. */
gboolean rd_hp41_calculator_set_records (RdHp41Calculator *self,
                                         guint index,
                                         const GPtrArray *records,
                                         GError **error);

/* Acting from outside
 *
 * Each of these first switches the calculator on, stops what is running, and ends any prompt or
 * entry. One that fails changes nothing.
 */

/* Does no more than that. Unlike R/S, it also stops a program that is waiting for a key. */
void rd_hp41_calculator_stop (RdHp41Calculator *self);

/* Switches the calculator off, even if alarms are past due. */
void rd_hp41_calculator_switch_off (RdHp41Calculator *self);

/* Puts @module, or NULL for none, in @port. */
void rd_hp41_calculator_set_module (RdHp41Calculator *self, guint port, RdHp41Module *module);

/* Reads @file as the module @name, and puts it in the port @first or else the next free one.
 * Returns that port, or one that held the same file already, or -1 with an error that reads "NAME:
 * cause".
 */
int rd_hp41_calculator_plug (
    RdHp41Calculator *self, const char *name, GBytes *file, guint first, GError **error);

/* Moves the pointer to the step at @address, or to line 00 of its program. It puts the conversation
 * on hold, so that R/S runs the program.
 */
void rd_hp41_calculator_go_to_step (RdHp41Calculator *self, guint address, gboolean at_top);

/* Leaves PRGM mode and carries out one step as SST does, but runs a call until it returns. */
void rd_hp41_calculator_step_over (RdHp41Calculator *self);

/* Store in the stack, or in @count data registers that lie below SIZE. */
void
rd_hp41_calculator_set_stack (RdHp41Calculator *self, RdHp41StackRegister which, RdHp41Value value);
void rd_hp41_calculator_set_registers (RdHp41Calculator *self,
                                       guint first,
                                       const RdHp41Value *values,
                                       guint count);

/* Leaves PRGM and ALPHA modes, does CLΣ if @afresh, and then Σ+ for each of @count numbers, or for
 * each x and y if they are @pairs. It stops at an error.
 */
void rd_hp41_calculator_accumulate (RdHp41Calculator *self,
                                    const RdHp41Number *numbers,
                                    guint count,
                                    gboolean pairs,
                                    gboolean afresh);

/* Leaves PRGM and ALPHA modes and puts @number in X as if it had been keyed in. */
void rd_hp41_calculator_enter_number (RdHp41Calculator *self, RdHp41Number number);

/* Replaces ALPHA with the last 24 characters of @text as if they had been typed. */
void rd_hp41_calculator_set_alpha (RdHp41Calculator *self, const guint8 *text, gsize length);

/* Leaves ALPHA mode and does what XEQ does with the global label or function @name, in UTF-8. */
void rd_hp41_calculator_invoke (RdHp41Calculator *self, const char *name);

/* Copies @steps, which end with the .END., over all program memory, with their keys and
 * breakpoints. The pointer goes as in rd_hp41_calculator_go_to_step(). Returns FALSE if there is
 * no room.
 */
gboolean rd_hp41_calculator_set_steps (RdHp41Calculator *self,
                                       const GArray *steps,
                                       guint pointer,
                                       gboolean at_top);

/* Sets SIZE, losing the registers beyond it. Returns FALSE if the programs leave no room. */
gboolean rd_hp41_calculator_set_size (RdHp41Calculator *self, guint size);

/* Stores the steps in @program after the other programs, closed by an END, and moves the pointer
 * to the top of the last program among them. It puts the conversation on hold.
 */
gboolean rd_hp41_calculator_load_program (RdHp41Calculator *self, GBytes *program, GError **error);

/* The conversation */

/* Plugs @conversation in, keeping a reference. There is room for one. */
void rd_hp41_calculator_set_conversation (RdHp41Calculator *self, RdHp41Conversation *conversation);

/* From now on, a conversation that switched USER on switches it off again as it goes on hold. */
void rd_hp41_calculator_restore_user_after_conversation (RdHp41Calculator *self);

/* Tells whether the conversation is active, rather than absent, not yet started or on hold. */
gboolean rd_hp41_calculator_is_conversing (RdHp41Calculator *self);

/* Tells whether R/S would go to the conversation now: it is active, and the calculator is on and at
 * rest or taking digits, outside ALPHA mode and prompts.
 */
gboolean rd_hp41_calculator_is_conversation_listening (RdHp41Calculator *self);

/* Acts from outside to put the conversation on hold, which takes its prompt off the display. */
void rd_hp41_calculator_hold_conversation (RdHp41Calculator *self);

/* These give the conversation what XEQ, R/S and a letter key give it, whatever USER mode,
 * assignments and global labels may be, and leave the stack alone. They act from outside as above,
 * leave PRGM and ALPHA modes, and make the conversation active. @typed is NULL for a bare R/S.
 */
void rd_hp41_calculator_conversation_execute (RdHp41Calculator *self, const char *function);
void rd_hp41_calculator_conversation_run_stop (RdHp41Calculator *self, const RdHp41Number *typed);
void rd_hp41_calculator_conversation_letter (RdHp41Calculator *self, char letter);

/* Likewise gives it R/S with X, as typed if a number was keyed in since its last prompt. */
void rd_hp41_calculator_conversation_enter (RdHp41Calculator *self);
