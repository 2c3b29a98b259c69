/* How many program steps of each kind the calculator runs in a second of CPU time. */

#include <time.h>

#include "rd-test-hp41.h"

#define N_STEPS 2000000
#define N_RUNS 5

/* The bodies of endless loops. Each begins with a count of the rounds in X and in register 00. */
static const char *const programs[][2] = {
  { "stack", "ENTER;X<>Y;RDN;R^;LASTX;CLX;PI;CHS;ABS;SIGN;CLST" },
  { "arithmetic", "9821;*;.211327;+;7;/;X^2;1/X;3;-;FRC;100;*;INT;7;MOD" },
  { "registers", "STO 01;ST* 01;ST/ 01;ST- 01;X<> 02;RCL Y;STO L" },
  { "indirect registers", "10;MOD;5;+;RCL IND X;STO IND Y;ST+ IND Y;CLX;X<> IND Y" },
  { "tests", "5;X<Y?;X<>Y;X=Y?;CHS;X>0?;CHS;X=0?;CLX;X<=Y?;RDN" },
  { "flags and modes", "SF 01;FS? 01;CF 02;FC?C 02;SF 03;FS?C 03;RAD;DEG;SCI 3;FIX 4" },
  { "loops", "1.02;STO 01;LBL 01;ISG 01;GTO 01;LBL 02;DSE 01;GTO 02" },
  { "calls and jumps", "XEQ 01;2;XEQ IND X;XEQ \"A1\";GTO 00;LBL 01;LBL 02;LBL \"A1\";RTN" },
  { "roots and logarithms", "SQRT;LN;E^X;LOG;10^X;LN1+X;E^X-1" },
  { "powers", ".37;Y^X;RCL 00;3;Y^X;RCL 00;50;MOD;100;/;1.05;+;5;Y^X" },
  { "factorials", "70;MOD;FACT" },
  { "trigonometry", "SIN;ASIN;COS;ACOS;TAN;ATAN;D-R;R-D" },
  { "polar coordinates", "7;R-P;P-R;30;X<>Y;P-R" },
  { "percentages", "17;%;%CH" },
  { "times", "977;/;HMS;1.3015;HMS+;.0145;HMS-;HR" },
  { "octal and rounding", "OCT;DEC;7;/;RND" },
  { "statistics", "CLΣ;9;MOD;1000;+;5;Σ+;1001;7;Σ+;Σ+;3;Σ-;LASTX;Σ+;MEAN;SDEV" },
  { "text", "\"N=\";ARCL 00;ASTO 01;ASHF;CLA;ARCL 01;SCI 5;ARCL X;FIX 4" },
  { "synthetic registers", "STO M;RCL M;X<> N;RCL d;STO d" },
  { "messages", "CF 21;VIEW X;\"HELLO\";AVIEW;CLD" },
  { "extended text", "\"HELLO 12\";65;XTOA;ALENG;ATOX;2;AROT;76;POSA;ANUM" },
  { "extended registers and flags", "1.011005;REGMOVE;REGSWAP;RCLFLAG;STOFLAG;5;X<>F;0;X=NN?;CLX" },
  { "extended memory",
    "\"F\";FC?C 00;XEQ 01;SF 00;3;SEEKPTA;SAVEX;GETX;GTO 00;LBL 01;9;CRFLD;RTN" },
  { "dates", "9999;MOD;1.011983;X<>Y;DATE+;DOW;1.011983;12.241999;DDAYS" },
};

static double
time_program (const char *body)
{
  g_autoptr (RdHp41Calculator) calculator = rd_test_hp41_new_cx ();
  g_autofree char *listing = g_strconcat ("LBL 00;1;ST+ 00;RCL 00;", body, ";GTO 00;", NULL);

  rd_test_hp41_load (calculator, g_strdelimit (listing, ";", '\n'));
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);

  clock_t start = clock ();

  for (guint left = N_STEPS; left > 0;)
    {
      left -= rd_hp41_calculator_run (calculator, left);
      g_assert_true (rd_hp41_calculator_is_busy (calculator));
    }
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      double seconds = G_MAXDOUBLE;

      g_print ("%-30s", programs[i][0]);
      for (int run = 0; run < N_RUNS; run++)
        {
          double taken = time_program (programs[i][1]);

          seconds = MIN (seconds, taken);
        }
      g_print (" %6.1f million steps a second\n", N_STEPS / seconds / 1e6);
    }
  return 0;
}
