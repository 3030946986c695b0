"""Runs an ARM image on Unicorn, and charges each instruction by its core's cycle model in docs/hardware.md.

Usage: CORE IMAGE MAIN MARK FINISHED ANSWER, the last four as hexadecimal addresses.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import capstone
import unicorn
from capstone import arm
from unicorn import arm_const

LOAD_ADDRESS = 0x1000
MEMORY_BYTES = 1 << 20
INSTRUCTION_LIMIT = 50_000_000

LOADS = {arm.ARM_INS_LDR, arm.ARM_INS_LDRD}
NARROW_LOADS = {arm.ARM_INS_LDRB, arm.ARM_INS_LDRH, arm.ARM_INS_LDRSB, arm.ARM_INS_LDRSH}
MULTIPLIES = {arm.ARM_INS_MUL, arm.ARM_INS_MLA}
LONG_MULTIPLIES = {arm.ARM_INS_UMULL, arm.ARM_INS_UMLAL, arm.ARM_INS_SMULL, arm.ARM_INS_SMLAL}
SHIFTS = {arm.ARM_INS_LSL, arm.ARM_INS_LSR, arm.ARM_INS_ASR, arm.ARM_INS_ROR}
REGISTER_SHIFTS = {arm.ARM_SFT_LSL_REG, arm.ARM_SFT_LSR_REG, arm.ARM_SFT_ASR_REG, arm.ARM_SFT_ROR_REG}


@dataclass
class Charge:
    cycles: int = 0
    reads: set[int] = field(default_factory=set)
    #: Registers whose value comes late, and what the next instruction waits if it reads one.
    late: set[int] = field(default_factory=set)
    wait: int = 0
    #: What a jump from here adds, to refill the pipeline.
    refill: int = 2
    #: A Cortex-M4 overlaps a load with the load or store after it.
    accesses_memory: bool = False
    overlaps_access: bool = False


def registers_moved(instruction: capstone.CsInsn) -> int:
    """Of a load or store multiple; otherwise none."""
    if instruction.mnemonic.startswith(("push", "pop")):
        return len(instruction.operands)
    return len(instruction.operands) - 1 if instruction.mnemonic.startswith(("ldm", "stm")) else 0


def issue_cycles(instruction: capstone.CsInsn) -> int:
    operands = instruction.operands
    if registers_moved(instruction):
        return max(2, registers_moved(instruction))
    if instruction.id in LONG_MULTIPLIES:
        return 3
    if instruction.id in MULTIPLIES | {arm.ARM_INS_LDRD, arm.ARM_INS_STRD}:
        return 2
    last = operands[-1] if operands else None
    scaled_offset = last and last.type == arm.ARM_OP_MEM and last.shift.type != arm.ARM_SFT_INVALID
    shifts_by_register = last and (
        last.shift.type in REGISTER_SHIFTS
        or (instruction.id in SHIFTS and len(operands) == 3 and last.type == arm.ARM_OP_REG)
    )
    return 2 if scaled_offset or shifts_by_register else 1


def arm9(instruction: capstone.CsInsn) -> Charge:
    reads, writes = map(set, instruction.regs_access())
    wait = 2 if instruction.id in NARROW_LOADS else int(instruction.id in LOADS | MULTIPLIES | LONG_MULTIPLIES)
    late = {instruction.operands[instruction.id in LONG_MULTIPLIES].reg} if wait else set()
    loads_pc = arm.ARM_REG_PC in writes and instruction.mnemonic.startswith(("ld", "pop"))
    return Charge(issue_cycles(instruction), reads, late, wait, refill=4 if loads_pc else 2)


def cortex_m0plus(instruction: capstone.CsInsn) -> Charge:
    second_cycle = instruction.mnemonic.startswith(("ldr", "str")) or instruction.id == arm.ARM_INS_BL
    return Charge(1 + registers_moved(instruction) + second_cycle, refill=2 if instruction.mnemonic == "pop" else 1)


def cortex_m4(instruction: capstone.CsInsn) -> Charge:
    if instruction.id in {arm.ARM_INS_LDRD, arm.ARM_INS_STRD}:
        return Charge(3)
    loads = instruction.mnemonic.startswith("ldr")
    accesses = loads or instruction.mnemonic.startswith("str")
    return Charge(1 + registers_moved(instruction) + loads, accesses_memory=accesses, overlaps_access=loads)


CORES: dict[str, tuple[Callable[[capstone.CsInsn], Charge], int]] = {
    "arm966e-s": (arm9, arm_const.UC_CPU_ARM_946),
    "cortex-m0plus": (cortex_m0plus, arm_const.UC_CPU_ARM_CORTEX_M0),
    "cortex-m4": (cortex_m4, arm_const.UC_CPU_ARM_CORTEX_M4),
}


def run(core: str, image: bytes, main: int, mark: int, finished: int, answer: int) -> None:
    charge_of, model = CORES[core]
    thumb = core.startswith("cortex-m")
    machine = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB if thumb else unicorn.UC_MODE_ARM)
    machine.ctl_set_cpu_model(model)
    machine.mem_map(0, MEMORY_BYTES)
    machine.mem_write(LOAD_ADDRESS, image)
    machine.reg_write(arm_const.UC_ARM_REG_SP, MEMORY_BYTES)
    disassembler = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB if thumb else capstone.CS_MODE_ARM)
    disassembler.detail = True
    clock, previous, expected_address = 0, Charge(), main

    @cache
    def charge_at(address: int) -> Charge:
        return charge_of(next(disassembler.disasm(bytes(machine.mem_read(address, 4)), address)))

    def on_instruction(_machine: unicorn.Uc, address: int, size: int, _data: None) -> None:
        nonlocal clock, previous, expected_address
        charge = charge_at(address)
        if address != expected_address:
            clock += previous.refill
        elif previous.late & charge.reads:
            clock += previous.wait
        elif previous.overlaps_access and charge.accesses_memory:
            clock -= 1
        if address == mark:
            print(clock)
        clock += charge.cycles
        previous, expected_address = charge, address + size

    machine.hook_add(unicorn.UC_HOOK_CODE, on_instruction)
    machine.emu_start(main | thumb, finished, count=INSTRUCTION_LIMIT)
    print(machine.mem_read(answer, 64).hex())


if __name__ == "__main__":
    run(sys.argv[1], Path(sys.argv[2]).read_bytes(), *(int(address, 16) for address in sys.argv[3:]))
