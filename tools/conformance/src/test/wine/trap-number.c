/* Wine reads a signal's trap number to tell a page fault from a bad instruction, and qemu leaves that number at -1.
 * Preloaded into an emulated process, this library fills it in before Wine's handlers run. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <ucontext.h>

enum { DIVIDE = 0, BREAKPOINT = 3, BAD_OPCODE = 6, PROTECTION = 13, PAGE_FAULT = 14, NO_TRAP = -1 };

typedef void Handler(int, siginfo_t *, void *);
typedef int Installer(int, const struct sigaction *, struct sigaction *);

static Handler *wines_handlers[NSIG];

static int trap_of(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS: return PAGE_FAULT;
        case SIGILL: return BAD_OPCODE;
        case SIGFPE: return DIVIDE;
        case SIGTRAP: return BREAKPOINT;
        default: return NO_TRAP;
    }
}

/* qemu does not align a handler's stack as the ABI asks. Compile without sibling calls, which would undo this. */
__attribute__((force_align_arg_pointer)) static void fill_in(int signal, siginfo_t *info, void *context) {
    greg_t *trap = &((ucontext_t *) context)->uc_mcontext.gregs[REG_TRAPNO];
    if ((unsigned) *trap > 31) {
        *trap = signal == SIGSEGV && info->si_code == SI_KERNEL ? PROTECTION : trap_of(signal);
    }
    wines_handlers[signal](signal, info, context);
}

int sigaction(int signal, const struct sigaction *action, struct sigaction *old) {
    Installer *install = dlsym(RTLD_NEXT, "sigaction");
    if (trap_of(signal) == NO_TRAP || !action || !(action->sa_flags & SA_SIGINFO) || action->sa_sigaction == fill_in) {
        return install(signal, action, old);
    }
    struct sigaction wrapped = *action;
    wines_handlers[signal] = action->sa_sigaction;
    wrapped.sa_sigaction = fill_in;
    return install(signal, &wrapped, old);
}
