// Preloaded, it moves a process's wall clock by as many seconds as the file at $WALL_CLOCK_STEP says.
// libfaketime would do, but it breaks Python's sleep.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>

extern "C" int clock_gettime(clockid_t clock, timespec* now) {
  static const auto* step_s = static_cast<const volatile std::int64_t*>(
      mmap(nullptr, 8, PROT_READ, MAP_SHARED, open(std::getenv("WALL_CLOCK_STEP"), O_RDONLY | O_CLOEXEC), 0));
  const int status = syscall(SYS_clock_gettime, clock, now);
  if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE) now->tv_sec += *step_s;
  return status;
}

extern "C" int gettimeofday(timeval* now, void*) {
  timespec exact;
  const int status = clock_gettime(CLOCK_REALTIME, &exact);
  *now = {exact.tv_sec, exact.tv_nsec / 1000};
  return status;
}
