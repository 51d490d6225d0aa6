/* A stack machine that adds up the steps of Collatz sequences. */
#include "support.h"

enum { PUSH, LOAD, STORE, ADD, MULTIPLY, DIVIDE, REMAINDER, EQUAL, JUMP, JUMP_IF, HALT };
typedef struct { int stack[16], variables[4], depth; } Machine;

static void push(Machine *machine, int value) { machine->stack[machine->depth++] = value; }
static int pop(Machine *machine) { return machine->stack[--machine->depth]; }

void execute(Machine *machine, const uint8_t *code) {
  for (int pc = 0, right;;) {
    switch (code[pc++]) {
    case PUSH: push(machine, code[pc++]); break;
    case LOAD: push(machine, machine->variables[code[pc++]]); break;
    case STORE: machine->variables[code[pc++]] = pop(machine); break;
    case ADD: right = pop(machine), push(machine, pop(machine) + right); break;
    case MULTIPLY: right = pop(machine), push(machine, pop(machine) * right); break;
    case DIVIDE: right = pop(machine), push(machine, pop(machine) / right); break;
    case REMAINDER: right = pop(machine), push(machine, pop(machine) % right); break;
    case EQUAL: right = pop(machine), push(machine, pop(machine) == right); break;
    case JUMP: pc = code[pc]; break;
    case JUMP_IF: pc = pop(machine) ? code[pc] : pc + 1; break;
    default: return;
    }
  }
}

uint8_t collatz[] = {
    /*  0 */ LOAD, 0, PUSH, 1, EQUAL, JUMP_IF, 42,
    /*  7 */ LOAD, 1, PUSH, 1, ADD, STORE, 1,
    /* 14 */ LOAD, 0, PUSH, 2, REMAINDER, JUMP_IF, 30,
    /* 21 */ LOAD, 0, PUSH, 2, DIVIDE, STORE, 0, JUMP, 0,
    /* 30 */ LOAD, 0, PUSH, 3, MULTIPLY, PUSH, 1, ADD, STORE, 0, JUMP, 0,
    /* 42 */ HALT};

int main(void) {
  Machine machine = {0};
  for (int start = 1; start < 60; start++) {
    machine.variables[0] = start;
    execute(&machine, collatz);
  }
  printf("%d\n", machine.variables[1]);
}
