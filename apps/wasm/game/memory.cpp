// The C library's allocator and its copying loops would be a tenth of the page's first download.
// A game needs only blocks of a few recurring sizes, and WebAssembly can copy memory by itself.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name
extern "C" std::byte __heap_base;

namespace {

/// It stands before the memory that is handed out. A block's size is a power of two.
struct alignas(8) Block {
  Block* next_free;
  int size_class;
};

constexpr std::size_t page_size = 65536;
constexpr std::size_t largest_block = 1U << 30U;

std::array<Block*, 32> free_blocks{};
std::byte* heap_end = &__heap_base;

Block* new_block(std::size_t size) {
  std::byte* const start = std::exchange(heap_end, heap_end + size);
  const std::size_t needed = (reinterpret_cast<std::uintptr_t>(heap_end) / page_size) + 1;
  const std::size_t held = __builtin_wasm_memory_size(0);
  if (needed > held && __builtin_wasm_memory_grow(0, needed - held) == SIZE_MAX) __builtin_trap();
  return reinterpret_cast<Block*>(start);
}

}  // namespace

void* operator new(std::size_t size) {
  if (size > largest_block) __builtin_trap();
  const int size_class = std::bit_width(size + sizeof(Block) - 1);
  Block*& first = free_blocks[size_class];
  Block* const block =
      first != nullptr ? std::exchange(first, first->next_free) : new_block(1U << size_class);
  block->size_class = size_class;
  return block + 1;
}

void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  Block* const block = static_cast<Block*>(memory) - 1;
  block->next_free = std::exchange(free_blocks[block->size_class], block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

extern "C" {

void* memmove(void* to, const void* from, std::size_t size) {
  return __builtin_memmove(to, from, size);
}

void* memcpy(void* to, const void* from, std::size_t size) {
  return __builtin_memmove(to, from, size);
}

void* memset(void* to, int byte, std::size_t size) { return __builtin_memset(to, byte, size); }
}
