#pragma once

#include <httplib.h>

namespace twenty48::cli {

/// Answers a request from the embedded files, and from nothing else.
void serve_site(const httplib::Request& request, httplib::Response& response);

}  // namespace twenty48::cli
