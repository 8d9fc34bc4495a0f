#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <thread>

#include "cli/command.hpp"
#include "cli/failure.hpp"
#include "cli/interrupt.hpp"
#include "cli/site_handler.hpp"
#include "cli/terminal.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace twenty48::cli {
namespace {

struct Settings {
  int port = 2048;
  std::string host = "127.0.0.1";
  bool no_open = false;
};

/// In the library's fixed pool, a few slow clients would hold up everyone else.
class ThreadPerConnection : public httplib::TaskQueue {
 public:
  /// `void` in some versions of the library, `bool` in others.
  using Accepted = decltype(std::declval<httplib::TaskQueue>().enqueue(nullptr));

  Accepted enqueue(std::function<void()> connection) override {
    try {
      std::thread(connection).detach();
    } catch (const std::system_error&) {
      connection();  // No thread is to be had, so the next client waits.
    }
    return static_cast<Accepted>(true);
  }

  void shutdown() override {}
};

/// Returns the port.
int bind(httplib::Server& server, const Settings& settings) {
  socket_t listener = -1;
  // The default, SO_REUSEPORT, would share a busy port with another twenty48 without a word.
  server.set_socket_options([&listener](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    listener = socket;
  });
  errno = 0;
  const int port = settings.port == 0 ? server.bind_to_any_port(settings.host)
                   : server.bind_to_port(settings.host, settings.port) ? settings.port
                                                                       : -1;
  if (port >= 0) {
    listen(listener, SOMAXCONN);  // The library's queue of five is too short for one page load.
    return port;
  }
  if (errno == EADDRINUSE) {
    throw Failure(fmt::format(
        "port {} is already in use; choose another with --port, or --port 0 for any free one",
        settings.port));
  }
  throw Failure(
      fmt::format("cannot listen on {}, port {}: {}", excerpt(settings.host), settings.port,
                  errno == EACCES ? "permission denied" : "that is no address of this machine"));
}

void open_browser(std::string address) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  // With no display, xdg-open would start a text browser in this terminal.
  if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return;
  std::string opener = "xdg-open";
#endif
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  }
  const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
  posix_spawnp(nullptr, opener.c_str(), &quiet, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
}

void serve(const Settings& settings) {
  // Never destroyed: connections on detached threads use it until the process ends.
  static auto& server = *new httplib::Server;
  server.new_task_queue = [] { return new ThreadPerConnection; };
  server.set_tcp_nodelay(true);
  server.set_keep_alive_max_count(100);
  server.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
    serve_site(request, response);
    return httplib::Server::HandlerResponse::Handled;
  });
  const int port = bind(server, settings);
  const std::string host = settings.host.contains(':') ? "[" + settings.host + "]" : settings.host;
  const std::string address = fmt::format("http://{}:{}/", host, port);
  catch_interrupts();
  print_line(fmt::format("Play 2048 at {} (Ctrl+C stops)", address));
  if (!settings.no_open) open_browser(address);

  std::thread([] { server.listen_after_bind(); }).detach();
  while (!interrupted()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

}  // namespace

Command serve_command() {
  const auto settings = std::make_shared<Settings>();
  return {"serve",
          "Serve the game and open it in a browser",
          "  twenty48 serve\n  twenty48 serve --host 0.0.0.0 --port 8080 --no-open",
          {{"--port",
            &settings->port,
            "The port; 0 picks a free one (default: 2048)",
            "N",
            {{0, 65535}}},
           {"--host", &settings->host, "The address to listen on (default: 127.0.0.1)", "H"},
           {"--no-open", &settings->no_open, "Do not open a browser"}},
          [settings] { serve(*settings); }};
}

}  // namespace twenty48::cli
