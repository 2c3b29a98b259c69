#include "rd-hp41-layout.h"

const cairo_rectangle_t rd_hp41_layout_case = { -6, -6, 282, 522 };
const cairo_rectangle_t rd_hp41_layout_lcd = { 8, 8, 254, 48 };
const cairo_rectangle_t rd_hp41_layout_overlay = { 13, 91, 244, 51.5 };

/* clang-format off */
#define ROW_Y(row) (111 + 48 * ((row) - 1))
#define ROCKER(side, x)       RD_HP41_CAP_ROCKER_##side, { (x), 67, 35, 16 }
#define FUNCTION(row, column) RD_HP41_CAP_FUNCTION, { 24 + 48 * (column), ROW_Y (row), 31, 27 }
#define GOLD                  RD_HP41_CAP_GOLD, { 24, ROW_Y (3), 31, 27 }
#define ENTER                 RD_HP41_CAP_FUNCTION, { 24, ROW_Y (4), 79, 27 }
#define OPERATOR(row)         RD_HP41_CAP_NUMBER, { 24, ROW_Y (row), 25, 27 }
#define NUMBER(row, column)   RD_HP41_CAP_NUMBER, { 5 + 68 * (column), ROW_Y (row), 38, 27 }

const RdHp41Cap rd_hp41_layout_caps[RD_HP41_N_KEYS] = {
  { ROCKER (LEFT, 12),   "ON",    "ON",     "",        "" },
  { ROCKER (RIGHT, 47),  "USER",  "USER",   "",        "" },
  { ROCKER (LEFT, 188),  "PRGM",  "PRGM",   "",        "" },
  { ROCKER (RIGHT, 223), "ALPHA", "ALPHA",  "",        "" },

  { FUNCTION (1, 0),     "Σ+",    "Σ+",     "Σ−",      "A" },
  { FUNCTION (1, 1),     "1/X",   "1/x",    "y^x",     "B" },
  { FUNCTION (1, 2),     "SQRT",  "√x",     "x^2",     "C" },
  { FUNCTION (1, 3),     "LOG",   "LOG",    "10^x",    "D" },
  { FUNCTION (1, 4),     "LN",    "LN",     "e^x",     "E" },

  { FUNCTION (2, 0),     "X<>Y",  "x≷y",    "CLΣ",     "F" },
  { FUNCTION (2, 1),     "RDN",   "R↓",     "%",       "G" },
  { FUNCTION (2, 2),     "SIN",   "SIN",    "SIN^-1",  "H" },
  { FUNCTION (2, 3),     "COS",   "COS",    "COS^-1",  "I" },
  { FUNCTION (2, 4),     "TAN",   "TAN",    "TAN^-1",  "J" },

  { GOLD,                "SHIFT", "",       "",        "" },
  { FUNCTION (3, 1),     "XEQ",   "XEQ",    "ASN",     "K" },
  { FUNCTION (3, 2),     "STO",   "STO",    "LBL",     "L" },
  { FUNCTION (3, 3),     "RCL",   "RCL",    "GTO",     "M" },
  { FUNCTION (3, 4),     "SST",   "SST",    "BST",     "" },

  { ENTER,               "ENTER", "ENTER↑", "CATALOG", "N" },
  { FUNCTION (4, 2),     "CHS",   "CHS",    "ISG",     "O" },
  { FUNCTION (4, 3),     "EEX",   "EEX",    "RTN",     "P" },
  { FUNCTION (4, 4),     "BACK",  "←",      "CLx/A",   "" },

  { OPERATOR (5),        "-",     "−",      "x=y?",    "Q" },
  { NUMBER (5, 1),       "7",     "7",      "SF",      "R" },
  { NUMBER (5, 2),       "8",     "8",      "CF",      "S" },
  { NUMBER (5, 3),       "9",     "9",      "FS?",     "T" },

  { OPERATOR (6),        "+",     "+",      "x≤y?",    "U" },
  { NUMBER (6, 1),       "4",     "4",      "BEEP",    "V" },
  { NUMBER (6, 2),       "5",     "5",      "P→R",     "W" },
  { NUMBER (6, 3),       "6",     "6",      "R→P",     "X" },

  { OPERATOR (7),        "*",     "×",      "x>y?",    "Y" },
  { NUMBER (7, 1),       "1",     "1",      "FIX",     "Z" },
  { NUMBER (7, 2),       "2",     "2",      "SCI",     "=" },
  { NUMBER (7, 3),       "3",     "3",      "ENG",     "?" },

  { OPERATOR (8),        "/",     "÷",      "x=0?",    ":" },
  { NUMBER (8, 1),       "0",     "0",      "π",       "SPACE" },
  { NUMBER (8, 2),       ".",     "•",      "LASTx",   "," },
  { NUMBER (8, 3),       "R/S",   "R/S",    "VIEW",    "" },
};
/* clang-format on */
