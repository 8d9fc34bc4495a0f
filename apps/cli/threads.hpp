#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace twenty48::cli {

inline int core_count() {
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

/// Runs `work(thread number)` on `count` threads, and `meanwhile` ten times a second on this one.
inline void run_on_threads(int count, const std::function<void(int)>& work,
                           const std::function<void()>& meanwhile) {
  std::vector<std::future<void>> workers;
  workers.reserve(count);
  for (int thread = 0; thread < count; ++thread) {
    workers.push_back(std::async(std::launch::async, work, thread));
  }
  for (auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
      meanwhile();
    worker.get();
  }
}

}  // namespace twenty48::cli
