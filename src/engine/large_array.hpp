#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace twenty48 {

/// Memory for a table that is read at random, on huge pages where the system offers them.
/// Its elements start with no value.
template <typename T>
  requires std::is_trivial_v<T>
class LargeArray {
 public:
  explicit LargeArray(std::size_t size)
      : size_(size), data_(static_cast<T*>(::operator new(size * sizeof(T), alignment))) {
#ifdef __linux__
    madvise(data_.get(), size * sizeof(T), MADV_HUGEPAGE);  // A refusal only costs speed.
#endif
  }

  [[nodiscard]] std::span<T> span() { return {data_.get(), size_}; }
  [[nodiscard]] std::span<const T> span() const { return {data_.get(), size_}; }
  T& operator[](std::size_t index) { return data_.get()[index]; }
  const T& operator[](std::size_t index) const { return data_.get()[index]; }

 private:
#ifdef __linux__
  static constexpr std::align_val_t alignment{std::size_t{2} << 20U};
#else
  static constexpr std::align_val_t alignment{64};
#endif

  struct Release {
    void operator()(T* data) const { ::operator delete(data, alignment); }
  };

  std::size_t size_;
  std::unique_ptr<T, Release> data_;
};

}  // namespace twenty48
