import { issueDocument } from './features/accounting/commands';
import { changeDocumentState, documentEvent } from './features/accounting/document-event';
import { documentFlag, settleFlag } from './features/accounting/document-flag';
import { dossier } from './features/accounting/dossier';
import { draft } from './features/accounting/draft';
import { issuedDocument } from './features/accounting/issued-document';
import { letterheadLogo } from './features/accounting/letterhead-logo';
import { mailTemplate, sendDocument } from './features/accounting/mail/mail-template';
import { documentNotification } from './features/accounting/mail/notification';
import { item, printedLabel } from './features/accounting/master-data/articles';
import { customer } from './features/accounting/master-data/customer';
import { factor } from './features/accounting/master-data/factor';
import { runningNumber } from './features/accounting/master-data/running-number';
import { goodsReceipt, sendVendorOrder, vendor, vendorOrder } from './features/accounting/master-data/vendor';
import { grantSeries, closeSeries, numberSeries } from './features/accounting/number-series';
import { checkVatId, vatIdCheck } from './features/accounting/vat-ids/vat-id-check';
import { backupSettings } from './features/backup/backup-settings';
import { restore } from './features/backup/restore';
import { booking } from './features/booking/booking';
import { bookingSettings } from './features/booking/booking-settings';
import { bookingService } from './features/booking/service';
import {
  bankTransaction,
  bookTransaction,
  linkTransaction,
  refundTransaction,
  reopenTransaction,
  setTransactionAside,
  takeBackTransaction,
} from './features/books/bank/bank-transaction';
import { booksSettings, closePeriod, reopenPeriod } from './features/books/books-settings';
import { closedPeriod } from './features/books/closed-period';
import { openingItem } from './features/books/opening-item';
import { payment } from './features/books/payment';
import { reminder, sendReminder } from './features/books/reminders/reminder';
import { reminderSettings } from './features/books/reminders/reminder-settings';
import { bug, bugComment, bugHistory, bugSettings, milestone } from './features/bugs/bug';
import { handIn, receipt } from './features/bugs/hand-in';
import { color } from './features/catalog/color';
import { eLabel } from './features/catalog/e-label';
import { priceHistory } from './features/catalog/price-history';
import { product } from './features/catalog/product';
import { productGroup } from './features/catalog/product-group';
import { stockMovement } from './features/catalog/stock-movement';
import { lotChoice } from './features/catalog/stock/lot-choice';
import { component } from './features/content/component';
import { entry } from './features/content/entry';
import { event } from './features/content/event';
import { livePage, page, pageRevision, publishPage, withdrawPage } from './features/content/page';
import { person } from './features/content/person';
import { place } from './features/content/place';
import { siteSettings } from './features/content/site-settings';
import { download } from './features/files/download';
import { gallery } from './features/files/gallery';
import { quota } from './features/files/quota';
import { storedFile } from './features/files/stored-file';
import { accessRules } from './features/identity/access-rules';
import { auditEntry, exportNote } from './features/identity/audit-entry';
import {
  blockUser,
  changeUser,
  dropSecondFactor,
  inviteUser,
  removeUser,
  setAccess,
  user,
} from './features/identity/user';
import { formSettings } from './features/messages/form-settings';
import { dropMail, mail, retryMail, sendTestMail } from './features/messages/mail';
import { mailSettings } from './features/messages/mail-settings';
import { staffNotification } from './features/messages/notification';
import { replyToMessage, visitorMessage } from './features/messages/visitor-message';
import {
  cancelSending,
  pauseSending,
  resumeSending,
  sending,
  sendNewsletter,
  sendTestNewsletter,
} from './features/newsletter/sending';
import { newsletterSettings } from './features/newsletter/settings';
import {
  consent,
  inviteSubscriber,
  mailingList,
  subscriber,
  unsubscribeByStaff,
} from './features/newsletter/subscriber';
import { newsletterTemplate } from './features/newsletter/template';
import { productionEntry } from './features/production/production-entry';
import { productionOrder } from './features/production/production-order';
import { productionPlan } from './features/production/production-plan';
import { resource } from './features/production/resource';
import { shopAccount } from './features/sales/accounts/shop-account';
import { affiliate, affiliatePayout, referral } from './features/sales/affiliates/affiliate';
import { coupon } from './features/sales/coupon';
import {
  addOrderNote,
  bookPayment,
  correctAddress,
  invoiceOrder,
  refundOrder,
  setOrderTags,
  settleOrderFlag,
  settleRefund,
} from './features/sales/orders/commands';
import { orderSettings } from './features/sales/orders/order-settings';
import { takeOrder } from './features/sales/orders/phone-order';
import { withdrawal } from './features/sales/orders/withdrawal';
import { stripeCharge } from './features/sales/payments/stripe-charge';
import { priceRequest } from './features/sales/price-requests/price-request';
import { changeOrderState, shopOrder } from './features/sales/shop-order';
import { voucher } from './features/sales/voucher';
import { redeemOnSite, siteRedemption, undoRedemption } from './features/sales/vouchers/on-site';
import { voucherPicture, voucherTemplate } from './features/sales/vouchers/template';
import { sendVoucher } from './features/sales/vouchers/voucher-mail';
import { config } from './features/settings/config';
import { systemSettings } from './features/settings/system-settings';
import { retryPost, shareCommands, socialPost } from './features/social/social-post';
import { club } from './features/sports/club';
import { sportsPerson } from './features/sports/sports-person';
import { team } from './features/sports/team';
import { Registry } from './kernel/registry';
import { commandRun } from './offline/command-run';
import { closeConflict, editConflict } from './offline/conflict';
import { device, renameDevice, revokeDevice } from './offline/device';
import { quarantinedWork, reviewQuarantined } from './offline/quarantine';

export const registry = new Registry(
  [
    config,
    systemSettings,
    user,
    accessRules,
    auditEntry,
    exportNote,
    device,
    editConflict,
    commandRun,
    quarantinedWork,
    storedFile,
    gallery,
    download,
    quota,
    mail,
    mailSettings,
    mailTemplate,
    documentNotification,
    product,
    productGroup,
    color,
    priceHistory,
    eLabel,
    stockMovement,
    lotChoice,
    shopOrder,
    coupon,
    voucher,
    draft,
    issuedDocument,
    numberSeries,
    documentFlag,
    documentEvent,
    dossier,
    letterheadLogo,
    customer,
    item,
    printedLabel,
    factor,
    vendor,
    vendorOrder,
    goodsReceipt,
    runningNumber,
    vatIdCheck,
    resource,
    productionPlan,
    productionOrder,
    productionEntry,
    siteSettings,
    page,
    livePage,
    pageRevision,
    component,
    entry,
    event,
    person,
    place,
    formSettings,
    visitorMessage,
    staffNotification,
    shopAccount,
    club,
    team,
    sportsPerson,
    bug,
    bugComment,
    bugHistory,
    milestone,
    bugSettings,
    handIn,
    receipt,
    socialPost,
    booking,
    bookingService,
    bookingSettings,
    newsletterSettings,
    mailingList,
    subscriber,
    consent,
    newsletterTemplate,
    sending,
    voucherTemplate,
    voucherPicture,
    siteRedemption,
    priceRequest,
    affiliate,
    referral,
    affiliatePayout,
    orderSettings,
    withdrawal,
    stripeCharge,
    payment,
    openingItem,
    closedPeriod,
    booksSettings,
    backupSettings,
    restore,
    reminderSettings,
    reminder,
    bankTransaction,
  ],
  [
    setAccess,
    changeUser,
    blockUser,
    inviteUser,
    dropSecondFactor,
    removeUser,
    renameDevice,
    revokeDevice,
    closeConflict,
    reviewQuarantined,

    changeOrderState,
    issueDocument,
    grantSeries,
    closeSeries,
    settleFlag,
    checkVatId,
    sendDocument,
    sendTestMail,
    retryMail,
    dropMail,
    sendVendorOrder,
    changeDocumentState,

    publishPage,
    withdrawPage,
    replyToMessage,
    ...Object.values(shareCommands),
    retryPost,
    inviteSubscriber,
    unsubscribeByStaff,
    sendNewsletter,
    sendTestNewsletter,
    pauseSending,
    resumeSending,
    cancelSending,
    redeemOnSite,
    undoRedemption,
    sendVoucher,
    addOrderNote,
    setOrderTags,
    bookPayment,
    correctAddress,
    invoiceOrder,
    refundOrder,
    settleOrderFlag,
    settleRefund,
    takeOrder,
    closePeriod,
    reopenPeriod,
    sendReminder,
    bookTransaction,
    linkTransaction,
    refundTransaction,
    takeBackTransaction,
    setTransactionAside,
    reopenTransaction,
  ],
);
