/* The par and the review of a solve. A better line finishes in fewer clicks. */
#pragma once

#include "rd-reviewer.h"

extern const RdReviewer rd_puzzle_reviewer;
