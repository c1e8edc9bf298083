// A controller for the household robot in C++17, written from docs/protocol.md. Put your motors in `Base`.
//
//   apt install libzmq3-dev cppzmq-dev nlohmann-json3-dev
//   c++ -std=c++17 controller.cpp -lzmq -o controller
//   ./controller ipc://$XDG_RUNTIME_DIR/edge/robots/robots
//   ./controller tcp://192.0.2.10:7450 robot.key

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>
#include <zmq.hpp>

namespace {

using nlohmann::json;
using Position = std::array<double, 2>;

constexpr int version = 1;
constexpr char robot[] = "robot";
constexpr std::int64_t heartbeat_us = 50'000, timeout_us = 400'000;
constexpr double speed_m_s = 0.8;

volatile std::sig_atomic_t ending = 0;

std::int64_t now_us() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

// A real base must also stop by itself when `step` has not been called for about 300 ms.
// Neither call may block, since the heartbeat shares their thread.
class Base {
 public:
  Position position_m{3, 3};

  // True on arrival.
  bool step(const Position& goal_m, double seconds) {
    const double dx = goal_m[0] - position_m[0], dy = goal_m[1] - position_m[1];
    const double reach_m = speed_m_s * seconds, distance_m = std::hypot(dx, dy);
    const bool arrives = distance_m <= reach_m;
    const double share = arrives ? 1 : reach_m / distance_m;
    position_m = {position_m[0] + dx * share, position_m[1] + dy * share};
    return arrives;
  }

  void brake() { std::cout << "at rest at (" << position_m[0] << ", " << position_m[1] << ")" << std::endl; }

  // A real base asks its encoders.
  bool at_rest() const { return true; }
};

class Controller {
 public:
  Controller(zmq::socket_t& socket, Base& base) : socket_(socket), base_(base) {
    std::random_device random;
    session_ = std::uniform_int_distribution<std::int64_t>(0, std::int64_t{1} << 60)(random);
    stop();
  }
  ~Controller() { base_.brake(); }

  void turn() {
    zmq::pollitem_t readable{socket_.handle(), 0, ZMQ_POLLIN, 0};
    zmq_poll(&readable, 1, std::clamp<long>((token_ + heartbeat_us - now_us()) / 1000 + 1, 0, 50));
    if (epoch_ > 0 && fault_.empty() && !fresh(answered_)) {  // Before reading what may have queued up.
      fault_ = "link lost";
      stop();
    }
    zmq::message_t frame;
    for (int count = 0; count < 64 && socket_.recv(frame, zmq::recv_flags::dontwait); ++count) take(frame);
    if (now_us() - token_ >= heartbeat_us) {
      drive();
      beat();
    }
  }

 private:
  struct Job {
    std::int64_t sequence;
    Position goal_m;
    bool started;
  };

  bool fresh(std::int64_t token) const { return token <= token_ && token > now_us() - timeout_us; }

  void take(const zmq::message_t& frame) {
    try {
      const auto* bytes = frame.data<std::uint8_t>();
      const json message = json::from_msgpack(bytes, bytes + frame.size());
      if (message.at("session") != session_) return;
      if (message.at("type") == "pulse") pulse(message);
      if (message.at("type") == "command") command(message);
      if (message.at("type") == "rejection" && message.at("cause") != "taken") {
        throw std::runtime_error(message.at("reason").get<std::string>());
      }
    } catch (const json::exception&) {  // A malformed message is dropped.
    }
  }

  void pulse(const json& message) {
    const std::int64_t token = message.at("token"), epoch = message.at("epoch");
    if (token <= token_) answered_ = std::max(answered_, token);
    if (epoch > epoch_) {
      stop();
      epoch_ = epoch;
      sequence_ = 0;
      fault_.clear();
      ended_ = nullptr;
      beat();
    } else if (job_ && epoch == epoch_ && message.at("start") == job_->sequence) {
      job_->started = true;
    }
  }

  void command(const json& message) {
    const std::int64_t sequence = message.at("sequence");
    const bool free = fault_.empty() && !job_ && rested_;
    if (!free || message.at("epoch") != epoch_ || sequence <= sequence_ || !fresh(message.at("token")))
      return;
    sequence_ = sequence;
    const std::string skill = message.at("skill");
    if (skill != "go_to") return end("interrupted", "my controller has no " + skill);
    const json& positions_m = message.at("positions_m");
    const std::string target = message.at("args").at("target");
    if (!positions_m.contains(target)) return end("interrupted", "I don't know where that is");
    job_ = Job{sequence, positions_m.at(target).get<Position>(), message.at("partners").empty()};
    send({{"type", "progress"}, {"sequence", sequence}, {"stage", "accepted"}});
  }

  void drive() {
    if (!job_ || !job_->started) return;
    const bool arrived = base_.step(job_->goal_m, heartbeat_us / 1e6);
    send({{"type", "observation"}, {"entity", robot}, {"position_m", base_.position_m}});
    if (!arrived) return;
    base_.brake();
    job_.reset();
    end("done", "");
  }

  void stop() {
    base_.brake();
    job_.reset();
    rested_ = false;
  }

  void end(const std::string& stage, const std::string& reason) {
    ended_ = {{"type", "progress"}, {"sequence", sequence_}, {"stage", stage}, {"reason", reason}};
    send(ended_);
  }

  void beat() {
    if (!rested_ && base_.at_rest()) {
      rested_ = true;
      send({{"type", "observation"}, {"entity", robot}, {"position_m", base_.position_m}});
    }
    token_ = std::max(now_us(), token_ + 1);
    send({{"type", "status"},
          {"version", version},
          {"robot", robot},
          {"session", session_},
          {"token", token_},
          {"epoch", epoch_},
          {"rested", rested_},
          {"fault", fault_},
          {"ended", ended_}});
  }

  void send(const json& message) {
    const std::vector<std::uint8_t> bytes = json::to_msgpack(message);
    socket_.send(zmq::buffer(bytes), zmq::send_flags::dontwait);
  }

  zmq::socket_t& socket_;
  Base& base_;
  std::int64_t session_ = 0, token_ = 0, answered_ = 0, epoch_ = 0, sequence_ = 0;
  bool rested_ = false;
  std::string fault_;
  json ended_;
  std::optional<Job> job_;
};

void use_key(zmq::socket_t& socket, const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("Cannot read " + path + ". `edge keys` makes it.");
  const json key = json::parse(file);
  const std::string secret = key.at("secret"), guard = key.at("guard");
  std::array<char, 41> own{};
  if (secret.size() != 40 || zmq_curve_public(own.data(), secret.c_str()) != 0) {
    throw std::runtime_error(path + " is not the file that `edge keys` made.");
  }
  socket.set(zmq::sockopt::curve_serverkey, guard);
  socket.set(zmq::sockopt::curve_publickey, own.data());
  socket.set(zmq::sockopt::curve_secretkey, secret);
  socket.set(zmq::sockopt::heartbeat_ivl, 1000);  // A cut cable ends no TCP connection by itself.
  socket.set(zmq::sockopt::heartbeat_timeout, 3000);
}

}  // namespace

int main(int count, char** args) try {
  if (count < 2 || count > 3) throw std::runtime_error("Usage: controller ADDRESS [KEY_FILE]");
  for (int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, [](int) { ending = 1; });
  zmq::context_t context;
  zmq::socket_t socket(context, zmq::socket_type::dealer);
  socket.set(zmq::sockopt::linger, 0);
  socket.set(zmq::sockopt::immediate, true);  // Or old messages would be sent on reconnecting.
  if (count == 3) use_key(socket, args[2]);
  socket.connect(args[1]);
  Base base;
  Controller controller(socket, base);
  while (!ending) controller.turn();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
