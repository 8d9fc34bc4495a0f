#pragma once

#include <span>

#include "practice/task.hpp"

namespace twenty48 {

struct CourseLesson {
  /// Stable: it is stored, and is part of the lesson's address.
  std::string_view id;
  Message title;
  Message summary;
  /// The habits that it works on.
  std::vector<Pattern> patterns;
  std::vector<Task> tasks;
};

std::span<const CourseLesson> course();

/// Null if there is none with this id.
const CourseLesson* lesson_named(std::string_view id);

const CourseLesson& lesson_for(Pattern pattern);

}  // namespace twenty48
