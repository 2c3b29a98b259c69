#include "rd-hp41-key.h"

#include "rd-hp41-charset.h"

#define OP(name) RD_HP41_OP_##name

static const RdHp41KeyInfo keys[RD_HP41_N_KEYS] = {
  { "ON", 0, { OP (NONE), OP (NONE) }, { 0, 0 } },
  { "USER", 0, { OP (NONE), OP (NONE) }, { 0, 0 } },
  { "PRGM", 0, { OP (NONE), OP (NONE) }, { 0, 0 } },
  { "ALPHA", 0, { OP (NONE), OP (NONE) }, { 0, 0 } },
  { "S+", 11, { OP (SIGMA_ADD), OP (SIGMA_SUBTRACT) }, { 'A', 'a' } },
  { "1/X", 12, { OP (RECIPROCAL), OP (POWER) }, { 'B', 'b' } },
  { "SQRT", 13, { OP (SQRT), OP (SQUARE) }, { 'C', 'c' } },
  { "LOG", 14, { OP (LOG), OP (EXP10) }, { 'D', 'd' } },
  { "LN", 15, { OP (LN), OP (EXP) }, { 'E', 'e' } },
  { "X<>Y", 21, { OP (SWAP), OP (CLEAR_SIGMA) }, { 'F', 0x7e } },
  { "RDN", 22, { OP (RDN), OP (PERCENT) }, { 'G', '%' } },
  { "SIN", 23, { OP (SIN), OP (ASIN) }, { 'H', 0x1d } },
  { "COS", 24, { OP (COS), OP (ACOS) }, { 'I', '<' } },
  { "TAN", 25, { OP (TAN), OP (ATAN) }, { 'J', '>' } },
  { "SHIFT", 0, { OP (NONE), OP (NONE) }, { 0, 0 } },
  { "XEQ", 32, { OP (XEQ), OP (ASN) }, { 'K', 0x7f } },
  { "STO", 33, { OP (STO), OP (LBL) }, { 'L', 0 } },
  { "RCL", 34, { OP (RCL), OP (GTO) }, { 'M', 0 } },
  { "SST", 35, { OP (SST), OP (BST) }, { 0, 0 } },
  { "ENTER", 41, { OP (ENTER), OP (CAT) }, { 'N', 0x5e } },
  { "CHS", 42, { OP (CHS), OP (ISG) }, { 'O', 0x0d } },
  { "EEX", 43, { OP (NONE), OP (RTN) }, { 'P', '$' } },
  { "BACK", 44, { OP (CLX), OP (CLX) }, { 0, 0 } },
  { "-", 51, { OP (SUBTRACT), OP (X_EQ_Y) }, { 'Q', '-' } },
  { "7", 52, { OP (NONE), OP (SF) }, { 'R', '7' } },
  { "8", 53, { OP (NONE), OP (CF) }, { 'S', '8' } },
  { "9", 54, { OP (NONE), OP (FS) }, { 'T', '9' } },
  { "+", 61, { OP (ADD), OP (X_LE_Y) }, { 'U', '+' } },
  { "4", 62, { OP (NONE), OP (BEEP) }, { 'V', '4' } },
  { "5", 63, { OP (NONE), OP (P_R) }, { 'W', '5' } },
  { "6", 64, { OP (NONE), OP (R_P) }, { 'X', '6' } },
  { "*", 71, { OP (MULTIPLY), OP (X_GT_Y) }, { 'Y', '*' } },
  { "1", 72, { OP (NONE), OP (FIX) }, { 'Z', '1' } },
  { "2", 73, { OP (NONE), OP (SCI) }, { '=', '2' } },
  { "3", 74, { OP (NONE), OP (ENG) }, { '?', '3' } },
  { "/", 81, { OP (DIVIDE), OP (X_EQ_0) }, { ':', '/' } },
  { "0", 82, { OP (NONE), OP (PI) }, { ' ', '0' } },
  { ".", 83, { OP (NONE), OP (LASTX) }, { ',', '.' } },
  { "R/S", 84, { OP (STOP), OP (VIEW) }, { 0, 0 } },
};

const RdHp41KeyInfo *
rd_hp41_key_get_info (RdHp41Key key)
{
  g_assert (key < RD_HP41_N_KEYS);

  return &keys[key];
}

RdHp41Key
rd_hp41_key_from_token (const char *token)
{
  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    if (g_str_equal (keys[key].token, token))
      return key;
  return RD_HP41_KEY_NONE;
}

RdHp41Key
rd_hp41_key_from_character (gunichar character, gboolean *shifted)
{
  guint8 byte;

  if (!rd_hp41_char_from_unichar (character, &byte) || byte == 0)
    return RD_HP41_KEY_NONE;

  for (RdHp41Key key = 0; key < RD_HP41_N_KEYS; key++)
    if (keys[key].character[FALSE] == byte || keys[key].character[TRUE] == byte)
      {
        *shifted = keys[key].character[TRUE] == byte;
        return key;
      }
  return RD_HP41_KEY_NONE;
}

char
rd_hp41_key_get_number_key (RdHp41Key key)
{
  switch (key)
    {
    case RD_HP41_KEY_CHS:
      return '-';
    case RD_HP41_KEY_EEX:
      return 'E';
    case RD_HP41_KEY_POINT:
      return '.';
    default:
      return g_ascii_isdigit (keys[key].character[TRUE]) ? keys[key].token[0] : '\0';
    }
}

int
rd_hp41_slot_get_code (guint slot)
{
  int code = slot > 0 && slot < RD_HP41_N_SLOTS ? keys[(slot - 1) / 2].code : 0;

  return slot % 2 != 0 ? code : -code;
}
