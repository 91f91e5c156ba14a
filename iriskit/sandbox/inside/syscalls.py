"""The system calls that student code may make. Landlock covers files; this covers the rest."""

import errno
import fcntl
import os
import socket
import termios

import pyseccomp as seccomp
from pyseccomp import EQ, MASKED_EQ, Arg

_CLONE_THREAD = 0x10000
_CLONE_NAMESPACES = 0x7E020080

_ALLOWED = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile
    close close_range dup dup2 dup3 pipe pipe2 creat ftruncate fsync fdatasync fadvise64
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
    getdents getdents64 readlink readlinkat getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise msync mincore mbind get_mempolicy membarrier
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack alarm setitimer getitimer pause restart_syscall exit exit_group wait4 waitid
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    recvfrom sendto shutdown getsockname getpeername getsockopt
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups
    getrandom getrlimit uname sysinfo
"""
# Landlock does not guard these, and failing them would break `shutil.copy`.
_IGNORED = "chmod fchmod fchmodat utime utimes utimensat futimesat"
# The rest answer "not implemented", which is what makes libc fall back from newer calls.
_REFUSED = """
    socket connect bind fork vfork execve execveat ptrace chown fchown lchown fchownat truncate
    symlink symlinkat link linkat mknod mknodat setrlimit setpriority setsid setpgid tkill
"""
_UNSUPPORTED = "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr"
_PROCESSES = ["fork", "vfork", "execve"]
_FCNTLS = "F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL F_GETLK F_SETLK F_SETLKW"
_IOCTLS = "TCGETS TIOCGWINSZ FIOCLEX FIONCLEX FIONBIO FIONREAD"


def make_filter(allow_processes: bool) -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.ENOSYS))
    extra = _PROCESSES if allow_processes else []
    for action, names in [
        (seccomp.ALLOW, _ALLOWED.split() + extra),
        (seccomp.ERRNO(0), _IGNORED.split()),
        (seccomp.ERRNO(errno.EPERM), [name for name in _REFUSED.split() if name not in extra]),
        (seccomp.ERRNO(errno.ENOTSUP), _UNSUPPORTED.split()),
    ]:
        for name in names:
            rules.add_rule(action, name)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets a read-only open truncate a file.
        rules.add_rule(seccomp.ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(seccomp.ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    for name in _FCNTLS.split():
        rules.add_rule(seccomp.ALLOW, "fcntl", Arg(1, EQ, getattr(fcntl, name)))
    for name in _IOCTLS.split():
        rules.add_rule(seccomp.ALLOW, "ioctl", Arg(1, EQ, getattr(termios, name)))
    # asyncio needs a pair; unlike a datagram socket, a stream cannot be aimed elsewhere.
    pair = Arg(0, EQ, socket.AF_UNIX), Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM)
    rules.add_rule(seccomp.ALLOW, "socketpair", *pair)
    rules.add_rule(seccomp.ALLOW, "prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))
    if allow_processes:
        rules.add_rule(seccomp.ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_NAMESPACES, 0))
    else:
        rules.add_rule(seccomp.ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
        rules.add_rule(seccomp.ERRNO(errno.EPERM), "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, 0))
    return rules


def load_filter(rules: seccomp.SyscallFilter) -> None:
    for name in ("kill", "tgkill"):
        rules.add_rule(seccomp.ALLOW, name, Arg(0, EQ, os.getpid()))
    rules.load()
