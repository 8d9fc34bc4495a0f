#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "wasm/boundary/export.hpp"

/// Milliseconds, from any fixed start.
extern "C" __attribute__((import_module("page"), import_name("now"))) double page_now();

namespace twenty48::wasm {

/// The engine for one board size. A worker makes only one, so that a phone holds one network.
struct Coach {
  std::optional<Network> network;
  Engine engine;

  Coach(Size size, std::optional<Network> loaded)
      : network(std::move(loaded)), engine(size, network ? &*network : nullptr) {}
};

template <>
inline constexpr auto handle_name<Coach> = TypeText("coach");

inline StopCheck after(double milliseconds) {
  return [end = page_now() + milliseconds] { return page_now() >= end; };
}

}  // namespace twenty48::wasm
